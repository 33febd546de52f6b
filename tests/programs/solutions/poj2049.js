const tok = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
let at = 0;
const next = () => tok[at++];
const WALL = -1;
const edge = new Map();
for (;;) {
  const walls = next(), doors = next();
  if (walls === -1) break;
  edge.clear();
  let maxX = 0, maxY = 0;
  for (let i = 0; i < walls + doors; i++) {
    const x = next(), y = next(), d = next(), t = i < walls ? next() : 1;
    for (let j = 0; j < t; j++) edge.set(d ? `${x},${y + j},1` : `${x + j},${y},0`, i < walls ? WALL : 1);
    maxX = Math.max(maxX, d ? x : x + t);
    maxY = Math.max(maxY, d ? y + t : y);
  }
  const fx = Math.floor(next()), fy = Math.floor(next());
  if (fx > maxX || fy > maxY) {
    console.log(0);
    continue;
  }
  const done = Array.from({ length: maxX + 1 }, () => []);
  const q = [[0, 0, 0]];
  let ans = -1;
  while (q.length) {
    const [x, y, used] = q.shift();
    if (done[x][y]) continue;
    done[x][y] = true;
    if (x === fx && y === fy) {
      ans = used;
      break;
    }
    for (const [a, b] of [[x, y + 1], [x, y - 1], [x - 1, y], [x + 1, y]]) {
      if (a < 0 || b < 0 || a > maxX || b > maxY) continue;
      const w = edge.get(`${Math.max(a, x)},${Math.max(b, y)},${a === x ? 0 : 1}`);
      if (w === WALL) continue;
      if (w) q.push([a, b, used + 1]);
      else q.unshift([a, b, used]);
    }
  }
  console.log(ans);
}
// plant ignores-weights: ["q.unshift(", "q.push("]
// plant stale-state: ["  edge.clear();\n", ""]
// plant swapped-axes: ["const fx = Math.floor(next()), fy", "const fy = Math.floor(next()), fx"]
// plant other: ["  if (fx > maxX || fy > maxY) {\n    console.log(0);\n    continue;\n  }\n", ""]
