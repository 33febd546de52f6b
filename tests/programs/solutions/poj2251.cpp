#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;
#define N 35
char mp[N][N][N];
bool book[N][N][N];
int L, R, C;
int to[6][3] = {{0, 0, 1}, {0, 0, -1}, {0, 1, 0}, {0, -1, 0}, {1, 0, 0}, {-1, 0, 0}};
struct node { int z, x, y, step; };
int bfs(node s) {
    queue<node> Q;
    Q.push(s);
    book[s.z][s.x][s.y] = 1;
    while (!Q.empty()) {
        node u = Q.front();
        Q.pop();
        if (mp[u.z][u.x][u.y] == 'E') return u.step;
        for (int i = 0; i < 6; i++) {
            node v = {u.z + to[i][0], u.x + to[i][1], u.y + to[i][2], u.step + 1};
            if (v.z < 0 || v.x < 0 || v.y < 0 || v.z >= L || v.x >= R || v.y >= C) continue;
            if (mp[v.z][v.x][v.y] == '#' || book[v.z][v.x][v.y]) continue;
            book[v.z][v.x][v.y] = 1;
            Q.push(v);
        }
    }
    return -1;
}
int main() {
    while (scanf("%d%d%d", &L, &R, &C) == 3 && L) {
        memset(book, 0, sizeof(book));
        node s = {0, 0, 0, 0};
        for (int i = 0; i < L; i++)
            for (int j = 0; j < R; j++) {
                scanf("%s", mp[i][j]);
                for (int k = 0; k < C; k++)
                    if (mp[i][j][k] == 'S') s.z = i, s.x = j, s.y = k;
            }
        int ans = bfs(s);
        if (ans < 0) puts("Trapped!");
        else printf("Escaped in %d minute(s).\n", ans);
    }
    return 0;
}
// plant stale-state: ["        memset(book, 0, sizeof(book));\n", ""]
// plant wording: ["minute(s).", "minutes."]
// plant too-small: ["#define N 35", "#define N 20"]
// plant depth-first: ["<queue>", "<stack>", "queue<node>", "stack<node>", "Q.front()", "Q.top()"]
// plant other: ["i < 6", "i < 4"]
