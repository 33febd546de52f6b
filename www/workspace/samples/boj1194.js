const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const grid = lines.slice(1);
const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const bit = (letters, cell) => (letters.includes(cell) ? 1 << letters.indexOf(cell) : 0);

function shortest() {
  const first = grid.findIndex((line) => line.includes("0"));
  const queue = [{ row: first, col: grid[first].indexOf("0"), keys: 0, steps: 0 }];
  const seen = grid.map(() => []);
  for (const at of queue) {
    if (grid[at.row][at.col] === "1") return at.steps;
    for (const [down, right] of STEPS) {
      const [row, col] = [at.row + down, at.col + right];
      const cell = grid[row]?.[col] ?? "#";
      if (cell === "#" || bit("ABCDEF", cell) & ~at.keys) continue;
      if (seen[row][col]) continue;
      seen[row][col] = true;
      queue.push({ row, col, keys: at.keys | bit("abcdef", cell), steps: at.steps + 1 });
    }
  }
  return -1;
}

console.log(shortest());
