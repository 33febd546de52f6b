const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const grid = lines.slice(1);
const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];

function times(symbol, mayEnter) {
  const time = grid.map((line) => [...line].map((cell) => (cell === symbol ? 0 : Infinity)));
  const queue = time.flatMap((line, row) => line.flatMap((at, col) => (at ? [] : [[row, col]])));
  for (const [y, x] of queue) {
    for (const [down, right] of STEPS) {
      const [row, col] = [y + down, x + right];
      if ((grid[row]?.[col] ?? "#") === "#" || time[row][col] < Infinity) continue;
      if (!mayEnter(row, col, time[y][x] + 1)) continue;
      time[row][col] = time[y][x] + 1;
      queue.push([row, col]);
    }
  }
  return time;
}

const fire = times("F", () => true);
const walker = times("J", (row, col, now) => now <= fire[row][col]);
const border = [...walker[0], ...walker.at(-1), ...walker.flatMap((line) => [line[0], line.at(-1)])];
const best = Math.min(...border);
console.log(best < Infinity ? best + 1 : "IMPOSSIBLE");
