import sys, threading
input = sys.stdin.readline
sys.setrecursionlimit(10 ** 6)


def spread(level, steps):
    if goal in level:
        print(steps)
        exit()
    free.difference_update(level)
    spread({(y + dy, x + dx) for y, x in level for dy, dx in ((0, 1), (1, 0), (0, -1), (-1, 0))} & free, steps + 1)


def descend(depth):
    return descend(depth - 1) if depth else spread({start}, 0)


rows, _ = map(int, input().split())
start, goal = (tuple(map(int, input().split())) for _ in range(2))
free = {(y + 1, x + 1) for y in range(rows) for x, cell in enumerate(input()) if cell == "."}
threading.stack_size(1 << 26)
threading.Thread(target=descend, args=(3000,)).start()
