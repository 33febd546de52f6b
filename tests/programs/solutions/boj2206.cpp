#include <cstdio>
int N, M;
char a[1002][1002];
bool vis[1002][1002][2];
struct P { int y, x, b, d; } q[2000005];
const int dy[4] = {-1, 0, 1, 0}, dx[4] = {0, -1, 0, 1};
int bfs() {
    if (N == 1 && M == 1) return 1;
    int h = 0, t = 0;
    q[t++] = {0, 0, 0, 1};
    vis[0][0][0] = true;
    while (h < t) {
        P c = q[h++];
        for (int i = 0; i < 4; i++) {
            int y = c.y + dy[i], x = c.x + dx[i];
            if (y < 0 || x < 0 || y >= N || x >= M) continue;
            int b = c.b + (a[y][x] - '0');
            if (b > 1 || vis[y][x][b]) continue;
            if (y == N - 1 && x == M - 1) return c.d + 1;
            vis[y][x][b] = true;
            q[t++] = {y, x, b, c.d + 1};
        }
    }
    return -1;
}
int main() {
    scanf("%d %d", &N, &M);
    for (int i = 0; i < N; i++) scanf("%s", a[i]);
    printf("%d\n", bfs());
}
// plant one-mark: ["vis[1002][1002][2]", "vis[1002][1002]", "vis[0][0][0]", "vis[0][0]", "|| vis[y][x][b]", "|| vis[y][x]", "vis[y][x][b] = true", "vis[y][x] = true"]
// plant start-is-goal: ["    if (N == 1 && M == 1) return 1;\n", ""]
// plant too-small: ["q[2000005]", "q[10005]"]
// plant right-down-only: ["dy[4] = {-1, 0, 1, 0}, dx[4] = {0, -1, 0, 1}", "dy[2] = {1, 0}, dx[2] = {0, 1}", "i < 4", "i < 2"]
