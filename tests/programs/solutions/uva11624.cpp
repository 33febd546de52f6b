#include <algorithm>
#include <cstdio>
#include <queue>
using namespace std;
typedef pair<int, int> ii;
const int SZ = 1010, INF = 1 << 29;
char grid[SZ][SZ];
int burn[SZ][SZ], dist[SZ][SZ], R, C;
int dr[] = {0, -1, 0, 1}, dc[] = {-1, 0, 1, 0};
bool ok(int r, int c) { return r >= 0 && c >= 0 && r < R && c < C && grid[r][c] != '#'; }
bool rim(ii p) { return p.first == 0 || p.second == 0 || p.first == R - 1 || p.second == C - 1; }
int main() {
    int TC;
    scanf("%d", &TC);
    while (TC--) {
        scanf("%d %d", &R, &C);
        queue<ii> f, q;
        for (int r = 0; r < R; r++) {
            scanf("%s", grid[r]);
            for (int c = 0; c < C; c++) {
                burn[r][c] = dist[r][c] = INF;
                if (grid[r][c] == 'F') burn[r][c] = 0, f.push(ii(r, c));
                if (grid[r][c] == 'J') dist[r][c] = 0, q.push(ii(r, c));
            }
        }
        for (; !f.empty(); f.pop())
            for (int d = 0; d < 4; d++) {
                int r = f.front().first + dr[d], c = f.front().second + dc[d];
                if (ok(r, c) && burn[r][c] == INF) burn[r][c] = burn[r - dr[d]][c - dc[d]] + 1, f.push(ii(r, c));
            }
        int ans = rim(q.front()) ? 1 : 0;
        while (!q.empty() && !ans) {
            ii u = q.front();
            q.pop();
            int t = dist[u.first][u.second] + 1;
            for (int k = 0; k < 4; k++) {
                int r = u.first + dr[k], c = u.second + dc[k];
                if (!(ok(r, c) && dist[r][c] == INF && t < burn[r][c])) continue;
                dist[r][c] = t, q.push(ii(r, c));
                if (rim(ii(r, c))) ans = t + 1;
            }
        }
        if (ans) printf("%d\n", ans);
        else printf("IMPOSSIBLE\n");
    }
}
// plant strict-limit: ["t < burn[r][c]", "t <= burn[r][c]"]
// plant one-source: ["== 'F')", "== 'F' && f.empty())"]
// plant stale-state: ["        queue<ii> f, q;\n", "", "    int TC;\n", "    int TC;\n    queue<ii> f, q;\n"]
// plant too-small: ["SZ = 1010", "SZ = 510"]
// plant start-is-goal: ["rim(q.front()) ? 1 : 0", "0"]
