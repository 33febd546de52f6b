import sys
from queue import Queue
m, n = map(int, sys.stdin.buffer.readline().split())
box = [list(map(int, sys.stdin.buffer.readline().split())) for _ in range(n)]
q = Queue()
for i in range(n):
    if 1 in box[i]:
        q.put((i, box[i].index(1), 0)) # lost here
days = 0
while not q.empty():
    i, j, days = q.get()
    for a, b in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
        if 0 <= a < n and 0 <= b < m and box[a][b] == 0:
            box[a][b] = 1
            q.put((a, b, days + 1))
print(-1 if any(0 in row for row in box) else days)
