import sys
from heapq import heappop, heappush

blocks = [[int(d) for d in line] for line in sys.stdin.read().split()]
rows, cols = len(blocks), len(blocks[0])
heap = [(0, 0, 0, -1)]
settled = set()
while heap:
    loss, r, c, axis = heappop(heap)
    if (r, c) == (rows - 1, cols - 1):
        print(loss)
        break
    state = (r, c, axis)
    if state in settled:
        continue
    settled.add(state)
    for dr, dc in ((0, -1), (1, 0), (0, 1), (-1, 0)):
        if abs(dr) == axis:
            continue
        total = loss
        for run in range(1, 11):
            y, x = r + dr * run, c + dc * run
            if not (0 <= y < rows and 0 <= x < cols):
                break
            total += blocks[y][x]
            if run >= 4:
                heappush(heap, (total, y, x, abs(dr)))
# plant one-mark: ["state = (r, c, axis)", "state = (r, c)"]
# plant ignores-weights: ["heappop(heap)", "heap.pop(0)", "heappush(heap, (total, y, x, abs(dr)))", "heap.append((total, y, x, abs(dr)))"]
# plant strict-limit: ["range(1, 11)", "range(1, 10)"]
