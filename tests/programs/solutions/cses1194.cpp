#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;
struct Item { int r, c; bool me; };
int main() {
    int n, m, sr = 0, sc = 0;
    cin >> n >> m;
    vector<string> g(n);
    for (auto &s : g) cin >> s;
    vector<Item> first;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            if (g[i][j] == 'M') first.push_back({i, j, false});
            if (g[i][j] == 'A') sr = i, sc = j;
        }
    auto edge = [&](int r, int c) { return r == 0 || c == 0 || r == n - 1 || c == m - 1; };
    if (edge(sr, sc)) { cout << "YES\n0\n\n"; return 0; }
    deque<Item> q(first.begin(), first.end());
    q.push_back({sr, sc, true});
    const int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
    vector<vector<int>> by(n, vector<int>(m, -1)), eaten(n, vector<int>(m));
    for (auto t : first) eaten[t.r][t.c] = 1;
    for (; !q.empty(); q.pop_front()) {
        Item t = q.front();
        for (int d = 0; d < 4; d++) {
            int r = t.r + dr[d], c = t.c + dc[d];
            if (r < 0 || c < 0 || r >= n || c >= m || g[r][c] == '#' || eaten[r][c]) continue;
            if (!t.me) { eaten[r][c] = 1; q.push_back({r, c, false}); continue; }
            if (by[r][c] >= 0 || g[r][c] == 'A') continue;
            by[r][c] = d;
            q.push_back({r, c, true});
            if (!edge(r, c)) continue;
            string p;
            while (r != sr || c != sc) { int k = by[r][c]; p += "DURL"[k]; r -= dr[k]; c -= dc[k]; }
            cout << "YES\n" << p.size() << '\n' << string(p.rbegin(), p.rend()) << '\n';
            return 0;
        }
    }
    cout << "NO\n";
}
// plant strict-limit: ["q.push_back({sr, sc, true})", "q.push_front({sr, sc, true})"]
// plant one-source: ["g[i][j] == 'M')", "g[i][j] == 'M' && first.empty())"]
// plant start-is-goal: ["    if (edge(sr, sc)) { cout << \"YES\\n0\\n\\n\"; return 0; }\n", ""]
