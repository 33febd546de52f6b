class Solution:
    def minimumEffortPath(self, heights: List[List[int]]) -> int:
        R, C = len(heights), len(heights[0])
        effort = [[inf] * C for _ in range(R)]
        effort[0][0] = 0
        done = [[False] * C for _ in range(R)]
        pq = [(0, 0, 0)]
        while pq:
            e, i, j = heappop(pq)
            if done[i][j]:
                continue
            done[i][j] = True
            if i == R - 1 and j == C - 1:
                return e
            for di, dj in [(-1, 0), (0, -1), (0, 1), (1, 0)]:
                x, y = i + di, j + dj
                if 0 <= x < R and 0 <= y < C:
                    worst = max(e, abs(heights[x][y] - heights[i][j]))
                    if worst < effort[x][y]:
                        effort[x][y] = worst
                        heappush(pq, (worst, x, y))
        return -1
# plant right-down-only: ["[(-1, 0), (0, -1), (0, 1), (1, 0)]", "[(0, 1), (1, 0)]"]
# plant ignores-weights: ["heappop(pq)", "pq.pop(0)", "heappush(pq, (worst, x, y))", "pq.append((worst, x, y))"]
