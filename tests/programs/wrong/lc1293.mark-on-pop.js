var shortestPath = function (grid, k) {
  const rows = grid.length, cols = grid[0].length;
  const visited = new Set();
  const queue = new Queue();
  queue.enqueue([0, 0, k, 0]);
  while (!queue.isEmpty()) {
    const [r, c, left, steps] = queue.dequeue();
    if (r < 0 || c < 0 || r >= rows || c >= cols || left < grid[r][c]) continue;
    if (r === rows - 1 && c === cols - 1) return steps;
    const key = r + "-" + c;
    if (visited.has(key)) continue; // lost here
    visited.add(key);
    const rest = left - grid[r][c];
    queue.enqueue([r + 1, c, rest, steps + 1]);
    queue.enqueue([r, c + 1, rest, steps + 1]);
    queue.enqueue([r - 1, c, rest, steps + 1]);
    queue.enqueue([r, c - 1, rest, steps + 1]);
  }
  return -1;
};
