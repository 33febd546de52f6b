from collections import deque

R, C = map(int, input().split())
sy, sx = map(int, input().split())
gy, gx = map(int, input().split())
c = [input() for _ in range(R)]

dist = [[-1] * C for _ in range(R)]
dist[sy - 1][sx - 1] = 0
todo = deque()
todo.append((sy - 1, sx - 1))
while todo:
    y, x = todo.popleft()
    for dy, dx in [(0, 1), (-1, 0), (1, 0), (0, -1)]:
        ny = y + dy
        nx = x + dx
        if c[ny][nx] == "#" or dist[ny][nx] != -1:
            continue
        dist[ny][nx] = dist[y][x] + 1
        todo.append((ny, nx))
print(dist[gy - 1][gx - 1])
# plant depth-first: ["todo.popleft()", "todo.pop()"]
# plant swapped-axes: ["sy, sx = map", "sx, sy = map", "gy, gx = map", "gx, gy = map"]
