#include <bits/stdc++.h>
using namespace std;
int n, ax, ay, fx[5] = {0, 1, 0, -1, 0}, fy[5] = {0, 0, 1, 0, -1};
char c[110][110];
bool v[110][110][5];
struct nd { int x, y, d, w; };
deque<nd> q;
int main() {
    cin >> n;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) {
            cin >> c[i][j];
            if (c[i][j] == 'A') ax = i, ay = j;
        }
    q.push_back({ax, ay, 0, 0});
    while (!q.empty()) {
        nd u = q.front();
        q.pop_front();
        if (c[u.x][u.y] == 'B') { cout << u.w << endl; return 0; }
        if (v[u.x][u.y][u.d]) continue;
        v[u.x][u.y][u.d] = 1;
        for (int i = 1; i <= 4; i++) {
            int x = u.x + fx[i], y = u.y + fy[i];
            if (x < 1 || y < 1 || x > n || y > n || c[x][y] == 'x') continue;
            if (!u.d || u.d == i) q.push_front({x, y, i, u.w});
            else q.push_back({x, y, i, u.w + 1});
        }
    }
    cout << -1 << endl;
    return 0;
}
// plant one-mark: ["v[110][110][5]", "v[110][110]", "if (v[u.x][u.y][u.d])", "if (v[u.x][u.y])", "v[u.x][u.y][u.d] = 1", "v[u.x][u.y] = 1"]
// plant ignores-weights: ["q.push_front(", "q.push_back("]
// plant off-by-one: ["!u.d || u.d == i", "u.d == i"]
