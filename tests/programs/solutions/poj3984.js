const v = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const step = [[1, 0], [-1, 0], [0, 1], [0, -1]];
const pre = new Array(25).fill(null);
pre[0] = -1;
const q = [0];
while (q.length) {
  const cur = q.shift();
  for (const [a, b] of step) {
    const x = Math.floor(cur / 5) + a;
    const y = (cur % 5) + b;
    if (x < 0 || x > 4 || y < 0 || y > 4) continue;
    if (v[x * 5 + y] === 1 || pre[x * 5 + y] !== null) continue;
    pre[x * 5 + y] = cur;
    q.push(x * 5 + y);
  }
}
const path = [];
for (let k = 24; k !== null && k >= 0; k = pre[k]) path.unshift([Math.floor(k / 5), k % 5]);
for (const [r, c] of path) {
  console.log(`(${r}, ${c})`);
}
// plant wording: ["(${r}, ${c})", "(${r},${c})"]
// plant depth-first: ["q.shift()", "q.pop()"]
// plant right-down-only: ["[[1, 0], [-1, 0], [0, 1], [0, -1]]", "[[1, 0], [0, 1]]"]
// plant swapped-axes: ["const [r, c] of path", "const [c, r] of path"]
