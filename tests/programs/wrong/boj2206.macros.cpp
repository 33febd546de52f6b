#include <bits/stdc++.h>
#define rep(i, n) for (int i = 0; i < (n); ++i)
#define X first
#define Y second
#define int long long
using namespace std;
typedef pair<int, int> pii;
int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};
signed main() {
    ios::sync_with_stdio(false); cin.tie(0);
    int n, m; cin >> n >> m;
    vector<string> a(n);
    rep(i, n) cin >> a[i];
    vector<vector<int>> dist(n, vector<int>(m, -1));
    queue<pair<pii, int>> q;
    q.push({{0, 0}, 0}); dist[0][0] = 1;
    while (q.size()) {
        auto cur = q.front(); q.pop();
        rep(d, 4) {
            int nx = cur.X.X + dx[d], ny = cur.X.Y + dy[d];
            if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
            if (dist[nx][ny] != -1) continue; // lost here
            int broke = cur.Y + (a[nx][ny] == '1');
            if (broke > 1) continue;
            dist[nx][ny] = dist[cur.X.X][cur.X.Y] + 1;
            q.push({{nx, ny}, broke});
        }
    }
    cout << dist[n - 1][m - 1] << '\n';
}
