class Solution:
    def minimumEffortPath(self, heights):
        rows, cols = len(heights), len(heights[0])
        heap, seen = [(0, 0, 0)], {(0, 0)}
        while heap:
            effort, r, c = heapq.heappop(heap)
            if r == rows - 1 and c == cols - 1:
                return effort
            for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
                nr, nc = r + dr, c + dc
                if 0 <= nr < rows and 0 <= nc < cols and (nr, nc) not in seen: # lost here
                    seen.add((nr, nc))
                    heapq.heappush(heap, (max(effort, abs(heights[nr][nc] - heights[r][c])), nr, nc))
