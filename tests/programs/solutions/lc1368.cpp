class Solution {
public:
    int minCost(vector<vector<int>>& grid) {
        int m = grid.size(), n = grid[0].size();
        int dirs[5][2] = {{0, 0}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}};
        vector<vector<bool>> seen(m, vector<bool>(n));
        deque<array<int, 3>> dq{{0, 0, 0}};
        while (!dq.empty()) {
            auto [i, j, cost] = dq.front();
            dq.pop_front();
            if (i == m - 1 && j == n - 1) return cost;
            if (seen[i][j]) continue;
            seen[i][j] = true;
            for (int k : {1, 2, 3, 4}) {
                int x = i + dirs[k][0], y = j + dirs[k][1];
                if (x < 0 || y < 0 || x >= m || y >= n) continue;
                if (grid[i][j] == k) dq.push_front({x, y, cost});
                else dq.push_back({x, y, cost + 1});
            }
        }
        return -1;
    }
};
// plant ignores-weights: ["dq.push_front(", "dq.push_back("]
// plant right-down-only: ["{1, 2, 3, 4}", "{1, 3}"]
