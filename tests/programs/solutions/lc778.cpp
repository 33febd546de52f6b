class Solution {
    using T = tuple<int, int, int>;

public:
    int swimInWater(vector<vector<int>>& grid) {
        int n = grid.size();
        priority_queue<T, vector<T>, greater<T>> pq;
        vector<vector<int>> vis(n, vector<int>(n, 0));
        vector<pair<int, int>> steps = {{-1, 0}, {0, 1}, {0, -1}, {1, 0}};
        pq.push({grid[0][0], 0, 0});
        vis[0][0] = 1;
        while (!pq.empty()) {
            auto [t, r, c] = pq.top();
            pq.pop();
            if (r == n - 1 && c == n - 1) return t;
            for (auto [a, b] : steps) {
                int nr = r + a, nc = c + b;
                if (nr >= 0 && nc >= 0 && nr < n && nc < n && !vis[nr][nc]) {
                    vis[nr][nc] = 1;
                    pq.push({max(t, grid[nr][nc]), nr, nc});
                }
            }
        }
        return -1;
    }
};
// plant ignores-weights: ["priority_queue<T, vector<T>, greater<T>>", "queue<T>", "pq.top()", "pq.front()"]
// plant other: ["{grid[0][0], 0, 0}", "{0, 0, 0}"]
