class Solution {
public:
    int nearestExit(vector<vector<char>>& maze, vector<int>& entrance) {
        int m = maze.size(), n = maze[0].size(), best = INT_MAX;
        function<void(int, int, int)> walk = [&](int r, int c, int steps) {
            maze[r][c] = '+';
            if (steps && (r == 0 || c == 0 || r == m - 1 || c == n - 1)) best = min(best, steps);
            static const int d[] = {-1, 0, 1, 0, -1};
            for (int k = 0; k < 4; k++) {
                int a = r + d[k], b = c + d[k + 1];
                if (a >= 0 && b >= 0 && a < m && b < n && maze[a][b] == '.') walk(a, b, steps + 1); // lost here
            }
        };
        walk(entrance[0], entrance[1], 0);
        return best == INT_MAX ? -1 : best;
    }
};
