const fs = require("fs");
const maze = fs.readFileSync(0, "utf8").trim().split("\n");
const row = maze.findIndex((line) => line.includes("S"));
const HEADINGS = [[0, 1], [1, 0], [0, -1], [-1, 0]];

function lowestScore() {
  const open = [{ r: row, c: maze[row].indexOf("S"), h: 0, score: 0 }];
  const closed = new Set();
  while (open.length) {
    open.sort((a, b) => a.score - b.score);
    const { r, c, h, score } = open.shift();
    if (maze[r][c] === "E") return score;
    const key = `${r},${c},${h}`;
    if (closed.has(key)) continue;
    closed.add(key);
    for (const [turn, price] of [[0, 0], [3, 1000], [1, 1000], [2, 2000]]) {
      const nh = (h + turn) % 4;
      const nr = r + HEADINGS[nh][0];
      const nc = c + HEADINGS[nh][1];
      if (maze[nr][nc] === "#" || closed.has([nr, nc, nh].join())) continue;
      open.push({ r: nr, c: nc, h: nh, score: score + price + 1 });
    }
  }
}
console.log(lowestScore());
// plant one-mark: ["`${r},${c},${h}`", "`${r},${c}`", "[nr, nc, nh]", "[nr, nc]"]
// plant ignores-weights: ["    open.sort((a, b) => a.score - b.score);\n", ""]
// plant other: ["[2, 2000]", "[2, 1000]"]
