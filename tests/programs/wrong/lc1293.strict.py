class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        m, n = len(grid), len(grid[0])
        level, best, steps = [(0, 0, k)], {(0, 0): k}, 0
        while level:
            following = []
            for i, j, left in level:
                if (i, j) == (m - 1, n - 1):
                    return steps
                for x, y in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
                    if 0 <= x < m and 0 <= y < n:
                        rest = left - grid[x][y]
                        if rest <= 0: # lost here
                            continue
                        if rest > best.get((x, y), -1):
                            best[x, y] = rest
                            following.append((x, y, rest))
            level = following
            steps += 1
        return -1
