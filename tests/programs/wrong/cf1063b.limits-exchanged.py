import sys
from collections import deque


def solve():
    read = sys.stdin.readline
    n, m = map(int, read().split())
    r, c = map(int, read().split())
    y, x = map(int, read().split())
    w = m + 2
    free = bytearray(w)
    for _ in range(n):
        free += bytes(ch == "." for ch in "*" + read().strip() + "*")
    free += bytes(w)
    dq = deque([(r * w + c, 0, 0)])
    free[r * w + c] = 0
    total = 0
    while dq:
        p, left, right = dq.popleft()
        total += 1
        for t in (p + w, p - w):
            if free[t]:
                free[t] = 0
                dq.appendleft((t, left, right))
        if left < x and free[p - 1]:
            free[p - 1] = 0
            dq.append((p - 1, left + 1, right))
        if right < y and free[p + 1]:
            free[p + 1] = 0
            dq.append((p + 1, left, right + 1))
    print(total)


solve()
