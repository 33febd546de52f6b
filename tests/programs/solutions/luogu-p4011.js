const a = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number).reverse();
const rd = () => a.pop();
const n = rd(), m = rd();
rd();
const gate = {};
for (let k = rd(); k > 0; k--) {
  const u = rd() * 12 + rd(), v = rd() * 12 + rd(), g = rd();
  gate[u * 200 + v] = g;
  gate[v * 200 + u] = g;
}
const keys = new Array(200).fill(0);
for (let s = rd(); s > 0; s--) {
  const u = rd() * 12 + rd();
  keys[u] |= 1 << rd();
}
function bfs() {
  const q = [{ x: 1, y: 1, have: keys[13], step: 0 }];
  const vis = new Set();
  for (let h = 0; h < q.length; h++) {
    const { x, y, have, step } = q[h];
    if (x === n && y === m) return step;
    for (const [tx, ty] of [[x, y - 1], [x - 1, y], [x, y + 1], [x + 1, y]]) {
      if (tx < 1 || ty < 1 || tx > n || ty > m) continue;
      const v = tx * 12 + ty, g = gate[(x * 12 + y) * 200 + v];
      if (g === 0 || (g > 0 && !((have >> g) & 1))) continue;
      const now = have | keys[v], code = now * 200 + v;
      if (vis.has(code)) continue;
      vis.add(code);
      q.push({ x: tx, y: ty, have: now, step: step + 1 });
    }
  }
  return -1;
}
console.log(bfs());
// plant one-mark: ["code = now * 200 + v", "code = v"]
// plant right-down-only: ["[[x, y - 1], [x - 1, y], [x, y + 1], [x + 1, y]]", "[[x, y + 1], [x + 1, y]]"]
// plant other: ["keys[u] |= 1", "keys[u] = 1"]
// plant other: ["  gate[v * 200 + u] = g;\n", ""]
