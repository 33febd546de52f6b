var shortestPathBinaryMatrix = function (grid) {
  const n = grid.length;
  if (grid[0][0] === 1) return -1;
  if (n === 1) return 1;
  const around = [[1, 1], [1, 0], [0, 1], [1, -1], [-1, 1], [0, -1], [-1, 0], [-1, -1]];
  const queue = [[0, 0, 1]];
  grid[0][0] = 1;
  while (queue.length) {
    const [row, col, length] = queue.shift();
    for (const [dr, dc] of around) {
      const r = row + dr;
      const c = col + dc;
      if (r < 0 || c < 0 || r >= n || c >= n || grid[r][c] !== 0) continue;
      if (r === n - 1 && c === n - 1) return length + 1;
      grid[r][c] = 1;
      queue.push([r, c, length + 1]);
    }
  }
  return -1;
};
// plant start-is-goal: ["  if (n === 1) return 1;\n", ""]
// plant depth-first: ["queue.shift()", "queue.pop()"]
// plant other: ["  if (grid[0][0] === 1) return -1;\n  if (n === 1) return 1;", "  if (n === 1) return grid[0][0] ? -1 : 1;"]
