const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [rows, cols] = lines.shift().split(" ").map(Number);
const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];

function shortest() {
  const seen = lines.map(() => []);
  const queue = [{ row: 0, col: 0, broken: 0, cells: 1 }];
  seen[0][0] = true;
  for (const at of queue) {
    if (at.row === rows - 1 && at.col === cols - 1) return at.cells;
    for (const [down, right] of STEPS) {
      const [row, col] = [at.row + down, at.col + right];
      if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
      const broken = at.broken + Number(lines[row][col]);
      if (broken > 1) continue;
      if (seen[row][col]) continue;
      seen[row][col] = true;
      queue.push({ row, col, broken, cells: at.cells + 1 });
    }
  }
  return -1;
}

console.log(shortest());
