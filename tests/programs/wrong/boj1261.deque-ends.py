import collections
m, n = map(int, input().split())
rooms = [input() for _ in range(n)]
broken = {(0, 0): 0}
dq = collections.deque([(0, 0)])
while dq:
    r, c = dq.popleft()
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        nxt = (r + dr, c + dc)
        if not (0 <= nxt[0] < n and 0 <= nxt[1] < m):
            continue
        if nxt in broken: # lost here
            continue
        if rooms[nxt[0]][nxt[1]] == "1":
            broken[nxt] = broken[r, c] + 1
            dq.appendleft(nxt)
        else:
            broken[nxt] = broken[r, c]
            dq.append(nxt)
print(broken[n - 1, m - 1])
