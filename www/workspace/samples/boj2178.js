const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [rows, cols] = lines.shift().split(" ").map(Number);
const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const cellsTo = lines.map(() => []);

function explore(row, col, cells) {
  cellsTo[row][col] = cells;
  for (const [down, right] of STEPS) {
    if (lines[row + down]?.[col + right] !== "1") continue;
    if (cellsTo[row + down][col + right]) continue;
    explore(row + down, col + right, cells + 1);
  }
}

explore(0, 0, 1);
console.log(cellsTo[rows - 1][cols - 1]);
