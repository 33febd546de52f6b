const rows = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [m, n] = rows.shift().split(" ").map(Number);
const broken = rows.map(() => new Array(m).fill(-1));
const moves = [[0, 1], [0, -1], [1, 0], [-1, 0]];
const dq = [[0, 0]];
broken[0][0] = 0;
while (dq.length) {
  const [r, c] = dq.shift();
  for (const [a, b] of moves) {
    const nr = r + a, nc = c + b;
    if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
    if (broken[nr][nc] !== -1) continue;
    if (rows[nr][nc] === "1") {
      broken[nr][nc] = broken[r][c] + 1;
      dq.push([nr, nc]);
    } else {
      broken[nr][nc] = broken[r][c];
      dq.unshift([nr, nc]);
    }
  }
}
console.log(broken[n - 1][m - 1]);
// plant ignores-weights: ["dq.unshift(", "dq.push("]
// plant swapped-axes: ["const [m, n]", "const [n, m]"]
// plant right-down-only: ["[[0, 1], [0, -1], [1, 0], [-1, 0]]", "[[0, 1], [1, 0]]"]
