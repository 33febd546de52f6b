#include <stdio.h>
#include <string.h>
struct node { int x, y, left, step; } q[500];
int map[8][8], seen[8][8][7];
int dx[4] = {0, 0, 1, -1}, dy[4] = {1, -1, 0, 0};
int main(void) {
    int T, n, m, i, j;
    scanf("%d", &T);
    while (T--) {
        int head = 0, tail = 0, ans = -1;
        scanf("%d%d", &n, &m);
        memset(seen, 0, sizeof(seen));
        for (i = 0; i < n; i++)
            for (j = 0; j < m; j++) {
                scanf("%d", &map[i][j]);
                if (map[i][j] == 2) q[tail++] = (struct node){i, j, 6, 0};
            }
        while (head < tail) {
            struct node a = q[head++];
            if (map[a.x][a.y] == 3) { ans = a.step; break; }
            for (i = 0; i < 4; i++) {
                struct node b = {a.x + dx[i], a.y + dy[i], a.left - 1, a.step + 1};
                if (b.x < 0 || b.y < 0 || b.x >= n || b.y >= m || !map[b.x][b.y]) continue;
                if (b.left <= 0) continue;
                if (map[b.x][b.y] == 4) b.left = 6;
                if (seen[b.x][b.y][b.left]++) continue;
                q[tail++] = b;
            }
        }
        printf("%d\n", ans);
    }
    return 0;
}
// plant one-mark: ["seen[8][8][7]", "seen[8][8]", "seen[b.x][b.y][b.left]", "seen[b.x][b.y]"]
// plant strict-limit: ["b.left <= 0", "b.left < 0"]
// plant stale-state: ["        memset(seen, 0, sizeof(seen));\n", ""]
