#include <iostream>
#include <queue>
#include <vector>
using namespace std;
struct point { int x, y, t; };
char a[305][305];
bool vis[305][305];
vector<point> slide[26];
int n, m, dx[4] = {0, 1, -1, 0}, dy[4] = {1, 0, 0, -1};
int main() {
    queue<point> q;
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            cin >> a[i][j];
            if (a[i][j] == '@') q.push({i, j, 0}), vis[i][j] = true;
            if (a[i][j] >= 'A' && a[i][j] <= 'Z') slide[a[i][j] - 'A'].push_back({i, j, 0});
        }
    while (!q.empty()) {
        point p = q.front();
        q.pop();
        char ch = a[p.x][p.y];
        if (ch == '=') { cout << p.t << "\n"; break; }
        if (ch >= 'A' && ch <= 'Z') {
            vector<point> &e = slide[ch - 'A'];
            point o = e[0].x == p.x && e[0].y == p.y ? e[1] : e[0];
            p.x = o.x, p.y = o.y;
        }
        for (int k = 0; k < 4; k++) {
            int x = p.x + dx[k], y = p.y + dy[k];
            if (x < 1 || x > n || y < 1 || y > m || a[x][y] == '#' || vis[x][y]) continue;
            vis[x][y] = true;
            q.push({x, y, p.t + 1});
        }
    }
}
// plant other: ["p.x = o.x, p.y = o.y;", "p.x = o.x, p.y = o.y, vis[o.x][o.y] = true;"]
// plant too-small: ["a[305][305]", "a[55][55]", "vis[305][305]", "vis[55][55]"]
// plant off-by-one: ["q.push({i, j, 0})", "q.push({i, j, 1})"]
