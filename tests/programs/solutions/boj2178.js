const [first, ...map] = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [N, M] = first.split(" ").map(Number);
const dx = [-1, 1, 0, 0];
const dy = [0, 0, -1, 1];
const dist = Array.from(Array(N), () => Array(M).fill(-1));
const qx = new Int16Array(10000), qy = new Int16Array(10000);
let front = 0, rear = 1;
dist[0][0] = 1;
while (front < rear) {
  const x = qx[front], y = qy[front++];
  for (let i = 0; i < 4; i++) {
    const nx = x + dx[i];
    const ny = y + dy[i];
    if (nx >= 0 && ny >= 0 && nx < N && ny < M && map[nx][ny] === "1" && dist[nx][ny] < 0) {
      dist[nx][ny] = dist[x][y] + 1;
      qx[rear] = nx;
      qy[rear++] = ny;
    }
  }
}
console.log(dist[N - 1][M - 1]);
// plant depth-first: ["const x = qx[front], y = qy[front++];", "const x = qx[--rear], y = qy[rear];"]
// plant right-down-only: ["[-1, 1, 0, 0]", "[1, 0]", "[0, 0, -1, 1]", "[0, 1]", "i < 4", "i < 2"]
// plant off-by-one: ["dist[0][0] = 1", "dist[0][0] = 0"]
// plant too-small: ["qx = new Int16Array(10000), qy = new Int16Array(10000)", "qx = new Int16Array(1000), qy = new Int16Array(1000)"]
