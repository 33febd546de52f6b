#include <cstring>
#include <iostream>
#include <queue>
using namespace std;
const int maxn = 205;
struct state { int x, y, time; };
bool operator<(state a, state b) { return a.time > b.time; }
char prison[maxn][maxn];
bool vis[maxn][maxn];
int mv[4][2] = {{-1, 0}, {1, 0}, {0, 1}, {0, -1}};
int main() {
    int n, m;
    while (cin >> n >> m) {
        memset(vis, false, sizeof(vis));
        priority_queue<state> pq;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                cin >> prison[i][j];
                if (prison[i][j] == 'r') pq.push({i, j, 0});
            }
        int best = -1;
        while (!pq.empty()) {
            state now = pq.top();
            pq.pop();
            if (vis[now.x][now.y]) continue;
            vis[now.x][now.y] = true;
            if (prison[now.x][now.y] == 'a') { best = now.time; break; }
            for (auto &d : mv) {
                int x = now.x + d[0], y = now.y + d[1];
                if (x < 0 || x >= n || y < 0 || y >= m || prison[x][y] == '#') continue;
                pq.push({x, y, now.time + (prison[x][y] == 'x' ? 2 : 1)});
            }
        }
        if (best >= 0) cout << best << endl;
        else cout << "Poor ANGEL has to stay in the prison all his life." << endl;
    }
    return 0;
}
// plant ignores-weights: ["priority_queue<state>", "queue<state>", "pq.top()", "pq.front()"]
// plant one-source: ["== 'r')", "== 'r' && pq.empty())"]
// plant stale-state: ["        priority_queue<state> pq;\n", "", "    int n, m;\n", "    int n, m;\n    priority_queue<state> pq;\n"]
// plant wording: ["Poor ANGEL", "Poor Angel"]
// plant other: ["? 2 : 1", "? 3 : 1"]
