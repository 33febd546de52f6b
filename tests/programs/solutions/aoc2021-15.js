const { readFileSync } = require("fs");

const cave = readFileSync(0, "utf8").trim().split("\n").map((line) => [...line].map(Number));
const height = cave.length;
const width = cave[0].length;
const neighbours = (x, y) => [[x + 1, y], [x, y + 1], [x - 1, y], [x, y - 1]];
const visited = new Set(["0,0"]);
const frontier = [{ x: 0, y: 0, risk: 0 }];

while (frontier.length) {
  const { x, y, risk } = frontier.shift();
  if (x === width - 1 && y === height - 1) {
    console.log(risk);
    break;
  }
  for (const [nx, ny] of neighbours(x, y)) {
    if (cave[ny]?.[nx] === undefined || visited.has(`${nx},${ny}`)) continue;
    visited.add(`${nx},${ny}`);
    frontier.push({ x: nx, y: ny, risk: risk + cave[ny][nx] });
  }
  frontier.sort((a, b) => a.risk - b.risk);
}
// plant ignores-weights: ["  frontier.sort((a, b) => a.risk - b.risk);\n", ""]
// plant right-down-only: [", [x - 1, y], [x, y - 1]]", "]"]
// plant other: ["risk: 0 }", "risk: cave[0][0] }"]
