import sys
from collections import deque

input = sys.stdin.readline
m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
q = deque()
for i in range(n):
    for j in range(m):
        if box[i][j] == 1:
            q.append((i, j, 0))
days = 0
while q:
    x, y, d = q.popleft()
    days = max(days, d)
    for nx, ny in ((x, y - 1), (x, y + 1), (x + 1, y), (x - 1, y)):
        if 0 <= nx < n and 0 <= ny < m and box[nx][ny] == 0:
            box[nx][ny] = 1
            q.append((nx, ny, d + 1))
if any(0 in row for row in box):
    print(-1)
else:
    print(days)
# plant one-source: ["box[i][j] == 1:", "box[i][j] == 1 and not q:"]
# plant swapped-axes: ["m, n = map", "n, m = map"]
# plant off-by-one: ["(i, j, 0)", "(i, j, 1)"]
# plant start-is-goal: ["if any(0 in row for row in box):", "if days == 0 or any(0 in row for row in box):"]
