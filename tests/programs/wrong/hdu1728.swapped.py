import sys
from collections import deque
data = sys.stdin.read().split()[::-1]
for _ in range(int(data.pop())):
    m, n = int(data.pop()), int(data.pop())
    g = [data.pop() for _ in range(m)]
    k, r1, c1, r2, c2 = (int(data.pop()) - 1 for _ in range(5))
    turns = {(r1, c1): -1}
    q = deque([(r1, c1)]) # lost here
    while q:
        r, c = q.popleft()
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            a, b = r + dr, c + dc
            while 0 <= a < m and 0 <= b < n and g[a][b] == ".":
                if (a, b) not in turns:
                    turns[a, b] = turns[r, c] + 1
                    q.append((a, b))
                a += dr
                b += dc
    print("yes" if turns.get((r2, c2), 99) <= k + 1 else "no")
