class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        m, n = len(grid), len(grid[0])
        if m == 1 and n == 1:
            return 0
        k = min(k, m + n)
        q = collections.deque([(0, 0, 0, 0)])
        visited = set()
        while q:
            r, c, used, steps = q.popleft()
            for x, y in ((r + 1, c), (r, c + 1), (r, c - 1), (r - 1, c)):
                if not (0 <= x < m and 0 <= y < n):
                    continue
                walls = used + grid[x][y]
                state = (x, y, walls)
                if walls <= k and state not in visited:
                    if x == m - 1 and y == n - 1:
                        return steps + 1
                    visited.add(state)
                    q.append((x, y, walls, steps + 1))
        return -1
# plant one-mark: ["state = (x, y, walls)", "state = (x, y)"]
# plant one-mark: ["state = (x, y, walls)", "state = (x, y, walls > 0)"]
# plant strict-limit: ["walls <= k", "walls < k"]
# plant start-is-goal: ["        if m == 1 and n == 1:\n            return 0\n", ""]
