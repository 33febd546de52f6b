const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [N, M] = input.shift().split(" ").map((v) => +v);
const dy = [0, 0, 1, -1], dx = [-1, 1, 0, 0];
const visit = [...Array(N)].map(() => [...Array(M)].map(() => Array(64).fill(false)));
const sy = input.findIndex((s) => s.includes("0"));
const queue = [[sy, input[sy].indexOf("0"), 0, 0]];
let idx = 0;
let answer = -1;
while (idx < queue.length) {
  const [y, x, key, cnt] = queue[idx++];
  if (input[y][x] === "1") {
    answer = cnt;
    break;
  }
  for (let k = 0; k < 4; k++) {
    const ny = y + dy[k], nx = x + dx[k];
    const ch = input[ny]?.[nx];
    if (!ch || ch === "#") continue;
    let nkey = key;
    if (ch >= "a" && ch <= "f") nkey |= 1 << (ch.charCodeAt(0) - 97);
    if (ch >= "A" && ch <= "F" && !(key & (1 << (ch.charCodeAt(0) - 65)))) continue;
    if (visit[ny][nx][nkey]) continue;
    visit[ny][nx][nkey] = true;
    queue.push([ny, nx, nkey, cnt + 1]);
  }
}
console.log(answer);
// plant one-mark: ["Array(64).fill(false)", "false", "if (visit[ny][nx][nkey])", "if (visit[ny][nx])", "visit[ny][nx][nkey] = true", "visit[ny][nx] = true"]
// plant depth-first: ["queue[idx++]", "queue.pop()"]
// plant other: ["ch <= \"f\"", "ch < \"f\""]
