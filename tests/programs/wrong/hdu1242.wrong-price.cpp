#include <iostream>
#include <queue>
#include <cstring>
using namespace std;
struct Node {
    int x, y, time;
    Node(int x, int y, int time) : x(x), y(y), time(time) {}
    friend bool operator<(Node a, Node b) { return a.time > b.time; }
};
char prison[205][205];
int main() {
    int n, m;
    while (cin >> n >> m) {
        priority_queue<Node> pq;
        memset(prison, '#', sizeof prison);
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                cin >> prison[i][j];
                if (prison[i][j] == 'r') pq.push(Node(i, j, 0)), prison[i][j] = '#';
            }
        int answer = -1, step[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
        while (!pq.empty() && answer < 0) {
            Node now = pq.top();
            pq.pop();
            for (int k = 0; k < 4; k++) {
                int x = now.x + step[k][0], y = now.y + step[k][1];
                if (prison[x][y] == '#') continue;
                if (prison[x][y] == 'a') answer = now.time + 1;
                pq.push(Node(x, y, now.time + (prison[x][y] == 'x' ? 3 : 1))); // lost here
                prison[x][y] = '#';
            }
        }
        if (answer < 0) cout << "Poor ANGEL has to stay in the prison all his life." << endl;
        else cout << answer << endl;
    }
}
