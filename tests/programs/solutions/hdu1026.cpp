#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;
struct Node {
    int x, y, t;
    bool operator<(const Node &o) const { return t > o.t; }
};
char s[105][105];
int n, m, pre[105][105], clk;
int dir[4][2] = {{0, 1}, {1, 0}, {-1, 0}, {0, -1}};
int fight(int x, int y) { return s[x][y] == '.' ? 0 : s[x][y] - '0'; }
void show(int x, int y) {
    if (x == 0 && y == 0) return;
    int px = x - dir[pre[x][y] - 1][0], py = y - dir[pre[x][y] - 1][1];
    show(px, py);
    printf("%ds:(%d,%d)->(%d,%d)\n", ++clk, px, py, x, y);
    for (int i = fight(x, y); i > 0; i--) printf("%ds:FIGHT AT (%d,%d)\n", ++clk, x, y);
}
int main() {
    while (~scanf("%d%d", &n, &m)) {
        for (int i = 0; i < n; i++) scanf("%s", s[i]);
        memset(pre, 0, sizeof pre);
        clk = 0;
        pre[0][0] = 1;
        priority_queue<Node> q;
        q.push({0, 0, 0});
        int ans = -1;
        while (!q.empty()) {
            Node u = q.top();
            q.pop();
            if (u.x == n - 1 && u.y == m - 1) { ans = u.t; break; }
            for (int i = 0; i < 4; i++) {
                int x = u.x + dir[i][0], y = u.y + dir[i][1];
                if (x < 0 || y < 0 || x >= n || y >= m || s[x][y] == 'X' || pre[x][y]) continue;
                pre[x][y] = i + 1;
                q.push({x, y, u.t + 1 + fight(x, y)});
            }
        }
        if (ans < 0) puts("God please help our poor hero.");
        else {
            printf("It takes %d seconds to reach the target position, let me show you the way.\n", ans);
            show(n - 1, m - 1);
        }
        puts("FINISH");
    }
}
// plant ignores-weights: ["priority_queue<Node>", "queue<Node>", "q.top()", "q.front()"]
// plant stale-state: ["        clk = 0;\n", ""]
// plant wording: ["poor hero.", "poor hero!"]
// plant right-down-only: ["i < 4", "i < 2"]
