const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];

function orangesRotting(grid) {
  const queue = [];
  const top = grid.findIndex((cells) => cells.includes(2));
  if (top >= 0) queue.push([top, grid[top].indexOf(2), 0]);
  let last = 0;
  while (queue.length) {
    const [row, col, minutes] = queue.shift();
    last = minutes;
    for (const [down, right] of STEPS) {
      if (grid[row + down]?.[col + right] !== 1) continue;
      grid[row + down][col + right] = 2;
      queue.push([row + down, col + right, minutes + 1]);
    }
  }
  return grid.flat().includes(1) ? -1 : last;
}
