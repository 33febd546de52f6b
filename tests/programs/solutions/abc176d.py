from collections import deque


def main():
    H, W = map(int, input().split())
    ch, cw = map(int, input().split())
    dh, dw = map(int, input().split())
    K = W + 4
    S = "#" * (2 * K) + "".join("##" + input() + "##" for _ in range(H)) + "#" * (2 * K)
    done = [c == "#" for c in S]
    best = [10**9] * len(S)
    walk = [-K, K, -1, 1]
    warp = [i * K + j for i in range(-2, 3) for j in range(-2, 3) if abs(i) + abs(j) > 1]
    start, goal = (ch + 1) * K + cw + 1, (dh + 1) * K + dw + 1
    que = deque([(start, 0)])
    while que:
        v, c = que.popleft()
        if done[v]:
            continue
        done[v] = True
        if v == goal:
            return c
        for d in walk:
            if not done[v + d] and best[v + d] > c:
                best[v + d] = c
                que.appendleft((v + d, c))
        for d in warp:
            if not done[v + d] and best[v + d] > c + 1:
                best[v + d] = c + 1
                que.append((v + d, c + 1))
    return -1


print(main())
# plant ignores-weights: ["que.appendleft(", "que.append("]
# plant other: ["for j in range(-2, 3)", "for j in range(-2, 2)"]
