#include <bits/stdc++.h>
using namespace std;
const int MX = 1005;
char g[MX][MX];
int how[MX][MX], n, m;
int dx[] = {0, 0, -1, 1}, dy[] = {-1, 1, 0, 0};
int main() {
    cin >> n >> m;
    pair<int, int> a, b;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            cin >> g[i][j];
            if (g[i][j] == 'A') a = {i, j};
            if (g[i][j] == 'B') b = {i, j};
        }
    queue<pair<int, int>> q;
    q.push(a);
    g[a.first][a.second] = '#';
    while (!q.empty()) {
        auto [x, y] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int u = x + dx[d], v = y + dy[d];
            if (u < 0 || v < 0 || u >= n || v >= m || g[u][v] == '#') continue;
            g[u][v] = '#';
            how[u][v] = d;
            q.push({u, v});
        }
    }
    if (g[b.first][b.second] != '#') return cout << "NO\n", 0;
    string s;
    while (b != a) {
        int d = how[b.first][b.second];
        s += "LRUD"[d];
        b.first -= dx[d], b.second -= dy[d];
    }
    reverse(s.begin(), s.end());
    cout << "YES\n" << s.size() << "\n" << s << "\n";
}
// plant depth-first: ["queue<pair", "stack<pair", "q.front()", "q.top()"]
// plant too-small: ["MX = 1005", "MX = 105"]
// plant wording: ["\"NO\\n\"", "\"No\\n\"", "\"YES\\n\"", "\"Yes\\n\""]
// plant other: ["    reverse(s.begin(), s.end());\n", ""]
