int orangesRotting(int** grid, int gridSize, int* gridColSize) {
    int m = gridSize, n = gridColSize[0];
    int queue[100][3], front = 0, back = 0, fresh = 0, minutes = -1;
    int di[4] = {1, 0, -1, 0}, dj[4] = {0, -1, 0, 1};
    for (int i = 0; i < m; i++) {
        for (int j = 0; j < n; j++) {
            if (grid[i][j] == 1) fresh++;
            if (grid[i][j] == 2) {
                queue[back][0] = i, queue[back][1] = j, queue[back++][2] = 0;
            }
        }
    }
    if (fresh == 0) return 0;
    while (front < back) {
        int* cur = queue[front++];
        for (int k = 0; k < 4; k++) {
            int x = cur[0] + di[k], y = cur[1] + dj[k];
            if (x < 0 || y < 0 || x >= m || y >= n || grid[x][y] != 1) continue;
            grid[x][y] = 2;
            fresh--;
            minutes = cur[2] + 1;
            queue[back][0] = x, queue[back][1] = y, queue[back++][2] = minutes;
        }
    }
    return fresh > 0 ? -1 : minutes;
}
// plant one-source: ["grid[i][j] == 2)", "grid[i][j] == 2 && back == 0)"]
// plant start-is-goal: ["    if (fresh == 0) return 0;\n", ""]
// plant too-small: ["queue[100][3]", "queue[40][3]"]
