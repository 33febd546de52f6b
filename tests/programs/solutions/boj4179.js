const text = require("fs").readFileSync("/dev/stdin", "utf8").split("\n");
const [R, C] = text[0].split(" ").map(Number);
const cell = text.slice(1, R + 1).map((s) => s.trim()).join("");
const queue = new Int32Array(1000 * 1000);
function spread(sources, allowed) {
  const time = new Int32Array(R * C).fill(1e9);
  let tail = 0;
  for (const s of sources) {
    time[s] = 0;
    queue[tail++] = s;
  }
  for (let head = 0; head < tail; head++) {
    const v = queue[head], r = (v / C) | 0, c = v % C;
    for (const [y, x] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
      const u = y * C + x;
      if (y < 0 || x < 0 || y >= R || x >= C || cell[u] === "#") continue;
      if (time[u] !== 1e9 || !allowed(u, time[v] + 1)) continue;
      time[u] = time[v] + 1;
      queue[tail++] = u;
    }
  }
  return time;
}
const fires = [];
for (let i = 0; i < R * C; i++) if (cell[i] === "F") fires.push(i);
const fire = spread(fires, () => true);
const jihun = spread([cell.indexOf("J")], (u, t) => t < fire[u]);
let best = 1e9;
jihun.forEach((t, v) => {
  if (v < C || v >= (R - 1) * C || v % C === 0 || v % C === C - 1) best = Math.min(best, t);
});
console.log(best === 1e9 ? "IMPOSSIBLE" : best + 1);
// plant strict-limit: ["t < fire[u]", "t <= fire[u]"]
// plant one-source: ["for (let i = 0; i < R * C; i++) if (cell[i] === \"F\") fires.push(i);", "if (cell.includes(\"F\")) fires.push(cell.indexOf(\"F\"));"]
// plant off-by-one: ["best + 1", "best"]
// plant wording: ["\"IMPOSSIBLE\"", "\"IMPOSSIBLE.\""]
// plant too-small: ["1000 * 1000", "100000"]
