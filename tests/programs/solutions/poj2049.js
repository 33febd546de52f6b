const tok = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
let at = 0;
const next = () => tok[at++];
const WALL = -1;
const edge = new Map(), q = new Array(400000);
const key = (x, y, d) => (x * 1000 + y) * 2 + d;
for (;;) {
  const walls = next(), doors = next();
  if (walls === -1) break;
  edge.clear();
  let maxX = 0, maxY = 0;
  for (let i = 0; i < walls + doors; i++) {
    const x = next(), y = next(), d = next(), t = i < walls ? next() : 1;
    for (let j = 0; j < t; j++) edge.set(d ? key(x, y + j, 1) : key(x + j, y, 0), i < walls ? WALL : 1);
    maxX = Math.max(maxX, d ? x : x + t);
    maxY = Math.max(maxY, d ? y + t : y);
  }
  const fx = Math.floor(next()), fy = Math.floor(next());
  if (fx > maxX || fy > maxY) {
    console.log(0);
    continue;
  }
  const done = Array.from({ length: maxX + 1 }, () => []);
  let head = 200000, tail = head;
  q[tail++] = [0, 0, 0];
  let ans = -1;
  while (head < tail) {
    const [x, y, used] = q[head++];
    if (done[x][y]) continue;
    done[x][y] = true;
    if (x === fx && y === fy) {
      ans = used;
      break;
    }
    for (const [a, b] of [[x, y + 1], [x, y - 1], [x - 1, y], [x + 1, y]]) {
      if (a < 0 || b < 0 || a > maxX || b > maxY || done[a][b]) continue;
      const w = edge.get(key(Math.max(a, x), Math.max(b, y), a === x ? 0 : 1));
      if (w === WALL) continue;
      if (w) q[tail++] = [a, b, used + 1];
      else q[--head] = [a, b, used];
    }
  }
  console.log(ans);
}
// plant ignores-weights: ["q[--head]", "q[tail++]"]
// plant stale-state: ["  edge.clear();\n", ""]
// plant swapped-axes: ["const fx = Math.floor(next()), fy", "const fy = Math.floor(next()), fx"]
// plant other: ["  if (fx > maxX || fy > maxY) {\n    console.log(0);\n    continue;\n  }\n", ""]
