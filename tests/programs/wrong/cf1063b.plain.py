import sys, threading
from collections import deque

def main():
    lines = open(0).read().split("\n")
    n, m = map(int, lines[0].split())
    r, c = map(int, lines[1].split())
    x, y = map(int, lines[2].split())
    free = [[ch == "." for ch in row] for row in lines[3:3 + n]]
    q = deque([(r - 1, c - 1, x, y)])
    free[r - 1][c - 1] = False
    count = 0
    while q:
        i, j, left, right = q.popleft()
        count += 1
        if i > 0 and free[i - 1][j]: # lost here
            free[i - 1][j] = False
            q.append((i - 1, j, left, right))
        if i < n - 1 and free[i + 1][j]: # lost here
            free[i + 1][j] = False
            q.append((i + 1, j, left, right))
        if left and j > 0 and free[i][j - 1]: # lost here
            free[i][j - 1] = False
            q.append((i, j - 1, left - 1, right))
        if right and j < m - 1 and free[i][j + 1]: # lost here
            free[i][j + 1] = False
            q.append((i, j + 1, left, right - 1))
    print(count)

threading.stack_size(1 << 26)
threading.Thread(target=main).start()
