class Solution {
public:
    int shortestPathAllKeys(vector<string>& grid) {
        const int m = grid.size(), n = grid[0].size();
        int all = 0;
        queue<tuple<int, int, int>> q;
        for (int i = 0; i < m; ++i)
            for (int j = 0; j < n; ++j) {
                if (grid[i][j] == '@') q.emplace(i, j, 0);
                if (islower(grid[i][j])) all |= 1 << (grid[i][j] - 'a');
            }
        vector<char> seen(m * n * 64);
        const int d[] = {0, -1, 0, 1, 0};
        for (int steps = 0; !q.empty(); ++steps)
            for (int sz = q.size(); sz > 0; --sz) {
                auto [r, c, keys] = q.front();
                q.pop();
                if (keys == all) return steps;
                for (int k = 0; k < 4; ++k) {
                    int x = r + d[k], y = c + d[k + 1], held = keys;
                    if (x < 0 || x == m || y < 0 || y == n || grid[x][y] == '#') continue;
                    char ch = grid[x][y];
                    if (isupper(ch) && !(keys & 1 << (ch - 'A'))) continue;
                    if (islower(ch)) held |= 1 << (ch - 'a');
                    int id = (x * n + y) * 64 + held;
                    if (seen[id]) continue;
                    seen[id] = 1;
                    q.emplace(x, y, held);
                }
            }
        return -1;
    }
};
// plant one-mark: ["(x * n + y) * 64 + held", "x * n + y"]
// plant one-mark: ["* 64 + held", "* 64 + __builtin_popcount(held)"]
// plant off-by-one: ["int steps = 0", "int steps = 1"]
// plant other: ["                    if (isupper(ch) && !(keys & 1 << (ch - 'A'))) continue;\n", ""]
