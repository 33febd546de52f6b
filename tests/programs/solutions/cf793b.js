const lines = require("fs").readFileSync(0, "utf8").split("\n");
const [n, m] = lines[0].split(" ").map(Number);
const s = lines.slice(1, n + 1).map((l) => l.trim()).join("");
const from = s.indexOf("S"), to = s.indexOf("T");
const DX = [1, -1, 0, 0], DY = [0, 0, 1, -1];
const road = new Uint8Array(1000 * 1000);
for (let i = 0; i < n * m; i++) road[i] = s[i] === "*" ? 0 : 1;
const used = new Uint8Array(n * m * 4);
let layer = [from];
let found = false;
for (let turns = 0; turns <= 2; turns++) {
  const following = [];
  for (const v of layer) {
    for (let d = 0; d < 4; d++) {
      let x = Math.floor(v / m) + DX[d], y = (v % m) + DY[d];
      while (x >= 0 && x < n && y >= 0 && y < m && road[x * m + y]) {
        const u = x * m + y;
        const key = u * 4 + d;
        if (used[key]) break;
        used[key] = 1;
        if (u === to) found = true;
        following.push(u);
        x += DX[d];
        y += DY[d];
      }
    }
  }
  layer = following;
}
console.log(found ? "YES" : "NO");
// plant one-mark: ["key = u * 4 + d", "key = u"]
// plant strict-limit: ["turns <= 2", "turns < 2"]
// plant too-small: ["1000 * 1000", "200 * 200"]
// plant other: ["let d = 0; d < 4", "let d = 0; d < 3"]
