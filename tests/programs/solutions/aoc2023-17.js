const city = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const H = city.length, W = city[0].length;
const D = [[-1, 0], [0, -1], [1, 0], [0, 1]];
const buckets = [];
let low = 0;
const put = (s) => (buckets[s.loss] ??= []).push(s);
function take() {
  while (low < buckets.length && !buckets[low]?.length) low++;
  return buckets[low]?.pop();
}
const seen = new Set();
put({ y: 0, x: 0, dir: -1, run: 0, loss: 0 });
for (let s = take(); s; s = take()) {
  if (s.y === H - 1 && s.x === W - 1) {
    console.log(s.loss);
    break;
  }
  const id = ((s.y * W + s.x) * 5 + s.dir + 1) * 4 + s.run;
  if (seen.has(id)) continue;
  seen.add(id);
  for (let dir = 0; dir < 4; dir++) {
    if (s.dir >= 0 && dir === (s.dir + 2) % 4) continue;
    const y = s.y + D[dir][0], x = s.x + D[dir][1], run = dir === s.dir ? s.run + 1 : 1;
    if (y < 0 || x < 0 || y >= H || x >= W || run > 3) continue;
    put({ y, x, dir, run, loss: s.loss + Number(city[y][x]) });
  }
}
// plant one-mark: ["((s.y * W + s.x) * 5 + s.dir + 1) * 4 + s.run", "s.y * W + s.x"]
// plant one-mark: ["((s.y * W + s.x) * 5 + s.dir + 1) * 4 + s.run", "(s.y * W + s.x) * 5 + s.dir + 1"]
// plant strict-limit: ["run > 3", "run >= 3"]
// plant other: ["    if (s.dir >= 0 && dir === (s.dir + 2) % 4) continue;\n", ""]
