#include <bits/stdc++.h>
using namespace std;
char G[22][22];
bool mark[22][22][1024];
int n, m, t;
struct S { int x, y, key, step; };
int go(int sx, int sy) {
    static const int X[] = {1, 0, 0, -1}, Y[] = {0, -1, 1, 0};
    memset(mark, 0, sizeof mark);
    queue<S> que;
    que.push({sx, sy, 0, 0});
    while (que.size()) {
        S p = que.front();
        que.pop();
        if (G[p.x][p.y] == '^') return p.step < t ? p.step : -1;
        for (int i = 0; i < 4; ++i) {
            S w = {p.x + X[i], p.y + Y[i], p.key, p.step + 1};
            if (w.x < 1 || w.y < 1 || w.x > n || w.y > m) continue;
            char c = G[w.x][w.y];
            if (c == '*' || (isupper(c) && !(w.key >> (c - 'A') & 1))) continue;
            if (islower(c)) w.key |= 1 << (c - 'a');
            bool &been = mark[w.x][w.y][w.key];
            if (!been) been = true, que.push(w);
        }
    }
    return -1;
}
int main() {
    while (scanf("%d %d %d", &n, &m, &t) == 3) {
        int sx = 0, sy = 0;
        for (int i = 1; i <= n; ++i) {
            scanf("%s", G[i] + 1);
            for (int j = 1; j <= m; ++j)
                if (G[i][j] == '@') sx = i, sy = j;
        }
        printf("%d\n", go(sx, sy));
    }
}
// plant one-mark: ["mark[22][22][1024]", "mark[22][22]", "mark[w.x][w.y][w.key]", "mark[w.x][w.y]"]
// plant strict-limit: ["p.step < t", "p.step <= t"]
// plant stale-state: ["    memset(mark, 0, sizeof mark);\n", ""]
