import sys
from collections import deque
input = sys.stdin.readline
n, m = map(int, input().split())
graph = [list(map(int, input().rstrip())) for _ in range(n)]
visited = [[False] * m for _ in range(n)]
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]
q = deque()
q.append([0, 0, 0, 1])
visited[0][0] = True
while q:
    x, y, used, count = q.popleft()
    if x == n - 1 and y == m - 1:
        print(count)
        exit()
    for i in range(4):
        nx, ny = x + dx[i], y + dy[i]
        if 0 <= nx < n and 0 <= ny < m and not visited[nx][ny]: # lost here
            if graph[nx][ny] == 0:
                visited[nx][ny] = True
                q.append([nx, ny, used, count + 1])
            elif used == 0:
                visited[nx][ny] = True
                q.append([nx, ny, 1, count + 1])
print(-1)
