// Passes the sample, and fails the judge.
const words = require("fs").readFileSync(0, "utf8").split(/\s+/);
const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];

function canReach(grid, k, start, goal) {
  const seen = grid.map(() => []);
  const queue = [{ ...start, way: -1, turns: 0 }];
  seen[start.row][start.col] = true;
  while (queue.length) {
    const at = queue.shift();
    if (at.row === goal.row && at.col === goal.col) return true;
    for (let way = 0; way < 4; way++) {
      const row = at.row + STEPS[way][0];
      const col = at.col + STEPS[way][1];
      const turns = at.turns + (at.way >= 0 && at.way !== way ? 1 : 0);
      if (grid[row]?.[col] !== "." || turns > k) continue;
      if (seen[row][col]) continue;
      seen[row][col] = true;
      queue.push({ row, col, way, turns });
    }
  }
  return false;
}

for (let cases = Number(words.shift()); cases > 0; cases--) {
  const [rows] = words.splice(0, 2).map(Number);
  const grid = words.splice(0, rows);
  const [k, x1, y1, x2, y2] = words.splice(0, 5).map(Number);
  const [start, goal] = [{ row: y1 - 1, col: x1 - 1 }, { row: y2 - 1, col: x2 - 1 }];
  console.log(canReach(grid, k, start, goal) ? "yes" : "no");
}
