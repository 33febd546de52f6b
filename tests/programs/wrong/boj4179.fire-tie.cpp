#include <bits/stdc++.h>
using namespace std;
string board[1002];
int fire[1002][1002], dist[1002][1002];
int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};
int main(void) {
  int n, m;
  cin >> n >> m;
  queue<pair<int, int>> flames, walker;
  for (int i = 0; i < n; i++) {
    cin >> board[i];
    for (int j = 0; j < m; j++) {
      if (board[i][j] == 'F') flames.push({i, j}), fire[i][j] = 1;
      if (board[i][j] == 'J') walker.push({i, j}), dist[i][j] = 1;
    }
  }
  for (; !flames.empty(); flames.pop()) {
    auto [x, y] = flames.front();
    for (int d = 0; d < 4; d++) {
      int a = x + dx[d], b = y + dy[d];
      if (a < 0 || a >= n || b < 0 || b >= m || fire[a][b] || board[a][b] == '#') continue;
      fire[a][b] = fire[x][y] + 1;
      flames.push({a, b});
    }
  }
  for (; !walker.empty(); walker.pop()) {
    auto [x, y] = walker.front();
    for (int d = 0; d < 4; d++) {
      int a = x + dx[d], b = y + dy[d];
      if (a < 0 || a >= n || b < 0 || b >= m) { cout << dist[x][y]; return 0; }
      if (dist[a][b] || board[a][b] == '#') continue;
      if (fire[a][b] <= dist[x][y] + 1) continue; // lost here
      dist[a][b] = dist[x][y] + 1;
      walker.push({a, b});
    }
  }
  cout << "IMPOSSIBLE";
}
