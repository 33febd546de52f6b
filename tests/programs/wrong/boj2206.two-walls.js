const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [N, M] = input.shift().split(" ").map(Number);
const visited = Array.from({ length: N }, () => Array.from({ length: M }, () => [0, 0, 0]));
const queue = [[0, 0, 0]];
visited[0][0][0] = 1;
let head = 0, answer = -1;
while (head < queue.length) {
  const [y, x, broken] = queue[head++];
  if (y === N - 1 && x === M - 1) { answer = visited[y][x][broken]; break; }
  for (const [dy, dx] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
    const ny = y + dy, nx = x + dx;
    if (ny < 0 || nx < 0 || ny >= N || nx >= M) continue;
    if (input[ny][nx] === "1" && broken > 1) continue;
    const nb = broken + Number(input[ny][nx]);
    if (visited[ny][nx][nb]) continue;
    visited[ny][nx][nb] = visited[y][x][broken] + 1;
    queue.push([ny, nx, nb]); // lost here
  }
}
console.log(answer);
