#include <cstdio>
#include <cstring>
char s[110][110];
int best[110][110], n, m, k, ex, ey;
const int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};
bool found;
void dfs(int x, int y, int d, int turns) {
    if (x < 0 || y < 0 || x >= n || y >= m || s[x][y] == '*' || turns > k) return;
    if (turns >= best[x][y]) return; // lost here
    best[x][y] = turns;
    if (x == ex && y == ey) found = true;
    for (int i = 0; i < 4; i++) dfs(x + dx[i], y + dy[i], i, turns + (d >= 0 && d != i));
}
int main() {
    int t, sx, sy;
    for (scanf("%d", &t); t--;) {
        scanf("%d%d", &n, &m);
        for (int i = 0; i < n; i++) scanf("%s", s[i]);
        scanf("%d%d%d%d%d", &k, &sy, &sx, &ey, &ex);
        ex--, ey--;
        memset(best, 63, sizeof best);
        found = false;
        dfs(sx - 1, sy - 1, -1, 0);
        puts(found ? "yes" : "no");
    }
}
