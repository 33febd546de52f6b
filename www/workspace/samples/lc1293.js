const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];

function shortestPath(grid, k) {
  const seen = new Set(["0,0"]);
  const queue = [{ row: 0, col: 0, left: k, steps: 0 }];
  while (queue.length) {
    const at = queue.shift();
    if (at.row === grid.length - 1 && at.col === grid[0].length - 1) return at.steps;
    for (const [down, right] of STEPS) {
      const [row, col] = [at.row + down, at.col + right];
      if (grid[row]?.[col] === undefined) continue;
      const left = at.left - grid[row][col];
      if (left < 0) continue;
      if (seen.has(`${row},${col}`)) continue;
      seen.add(`${row},${col}`);
      queue.push({ row, col, left, steps: at.steps + 1 });
    }
  }
  return -1;
}
