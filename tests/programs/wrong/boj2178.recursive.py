import sys
sys.setrecursionlimit(10**6)
n, m = map(int, input().split())
board = [input() for _ in range(n)]
depth = [[0] * m for _ in range(n)]

def go(r, c, d):
    if r < 0 or c < 0 or r >= n or c >= m or board[r][c] == "0":
        return
    if depth[r][c]: # lost here
        return
    depth[r][c] = d
    go(r + 1, c, d + 1)
    go(r, c + 1, d + 1)
    go(r - 1, c, d + 1)
    go(r, c - 1, d + 1)

go(0, 0, 1)
print(depth[-1][-1])
