const data = require("fs").readFileSync(0, "utf8").split(/\s+/);
let p = 0;
const dr = [0, 1, 0, -1];
const dc = [1, 0, -1, 0];
const seen = new Uint8Array(100 * 100 * 4);
let cases = +data[p++];
while (cases--) {
  const m = +data[p++], n = +data[p++];
  const g = data.slice(p, p + m);
  p += m;
  const [k, c1, r1, c2, r2] = data.slice(p, p + 5).map(Number);
  p += 5;
  seen.fill(0);
  const dq = [0, 1, 2, 3].map((d) => [r1 - 1, c1 - 1, d, 0]);
  let ok = false;
  while (dq.length) {
    const [r, c, d, turns] = dq.shift();
    if (turns > k) continue;
    const id = (r * 100 + c) * 4 + d;
    if (seen[id]) continue;
    seen[id] = 1;
    if (r === r2 - 1 && c === c2 - 1) ok = true;
    for (let i = 0; i < 4; i++) {
      const nr = r + dr[i], nc = c + dc[i];
      if (nr < 0 || nr >= m || nc < 0 || nc >= n || g[nr][nc] === "*") continue;
      if (i === d || (r === r1 - 1 && c === c1 - 1)) dq.unshift([nr, nc, i, turns]);
      else dq.push([nr, nc, i, turns + 1]);
    }
  }
  console.log(ok ? "yes" : "no");
}
// plant one-mark: ["(r * 100 + c) * 4 + d", "r * 100 + c"]
// plant ignores-weights: ["dq.unshift(", "dq.push("]
// plant swapped-axes: ["[k, c1, r1, c2, r2]", "[k, r1, c1, r2, c2]"]
// plant strict-limit: ["turns > k", "turns >= k"]
// plant stale-state: ["  seen.fill(0);\n", ""]
// plant wording: ["\"yes\" : \"no\"", "\"Yes\" : \"No\""]
