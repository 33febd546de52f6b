var minimumObstacles = function (grid) {
  const m = grid.length, n = grid[0].length;
  const cost = new Int32Array(m * n).fill(-1);
  const deque = new Int32Array(2 * m * n + 2);
  let lo = m * n, hi = lo;
  deque[hi++] = 0;
  cost[0] = 0;
  const DIRS = [[1, 0], [0, -1], [-1, 0], [0, 1]];
  while (lo < hi) {
    const u = deque[lo++];
    for (const [di, dj] of DIRS) {
      const i = Math.trunc(u / n) + di, j = (u % n) + dj;
      if (i < 0 || j < 0 || i >= m || j >= n) continue;
      const v = i * n + j;
      if (cost[v] >= 0) continue;
      cost[v] = cost[u] + grid[i][j];
      if (grid[i][j] === 0) deque[--lo] = v;
      else deque[hi++] = v;
    }
  }
  return cost[m * n - 1];
};
// plant ignores-weights: ["if (grid[i][j] === 0) deque[--lo] = v;\n      else deque", "deque"]
// plant right-down-only: ["[[1, 0], [0, -1], [-1, 0], [0, 1]]", "[[1, 0], [0, 1]]"]
