class Solution {
public:
    int shortestPath(vector<vector<int>>& grid, int k) {
        int m = grid.size(), n = grid[0].size(), steps = 0;
        vector<vector<bool>> seen(m, vector<bool>(n));
        queue<vector<int>> q;
        q.push({0, 0, k});
        seen[0][0] = true;
        int dirs[5] = {0, 1, 0, -1, 0};
        for (; !q.empty(); steps++) {
            for (int size = q.size(); size > 0; size--) {
                vector<int> cur = q.front();
                q.pop();
                if (cur[0] == m - 1 && cur[1] == n - 1) return steps;
                for (int d = 0; d < 4; d++) {
                    int r = cur[0] + dirs[d], c = cur[1] + dirs[d + 1];
                    if (r < 0 || r == m || c < 0 || c == n || cur[2] < grid[r][c]) continue;
                    if (!seen[r][c]) { // lost here
                        seen[r][c] = true;
                        q.push({r, c, cur[2] - grid[r][c]});
                    }
                }
            }
        }
        return -1;
    }
};
