class Solution:
    def findShortestWay(self, maze: List[List[int]], ball: List[int], hole: List[int]) -> str:
        m, n = len(maze), len(maze[0])
        heap = [(0, "", ball[0], ball[1])]
        stopped = set()
        while heap:
            dist, path, i, j = heapq.heappop(heap)
            if [i, j] == hole:
                return path
            if (i, j) in stopped:
                continue
            stopped.add((i, j))
            for name, a, b in (("u", -1, 0), ("d", 1, 0), ("l", 0, -1), ("r", 0, 1)):
                x, y, d = i, j, dist
                while 0 <= x + a < m and 0 <= y + b < n and maze[x + a][y + b] == 0:
                    x, y, d = x + a, y + b, d + 1
                    if [x, y] == hole:
                        break
                if d > dist:
                    heapq.heappush(heap, (d, path + name, x, y))
        return "impossible"
# plant ignores-weights: ["heapq.heappop(heap)", "heap.pop(0)", "heapq.heappush(heap, (d, path + name, x, y))", "heap.append((d, path + name, x, y))"]
# plant wording: ["\"impossible\"", "\"Impossible\""]
