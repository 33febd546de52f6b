const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [cols, rows] = lines.shift().split(" ").map(Number);
const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];

const walls = lines.map(() => Array(cols).fill(-1));
const queue = [[0, 0]];
walls[0][0] = 0;
while (queue.length) {
  const [y, x] = queue.shift();
  for (const [down, right] of STEPS) {
    const [row, col] = [y + down, x + right];
    if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
    if (walls[row][col] >= 0) continue;
    walls[row][col] = walls[y][x] + Number(lines[row][col]);
    queue.push([row, col]);
  }
}
console.log(walls[rows - 1][cols - 1]);
