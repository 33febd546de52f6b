const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [W, H] = input[0].split(" ").map(Number);
const board = input.slice(1);
const lasers = [];
for (let y = 0; y < H; y++) for (let x = 0; x < W; x++) if (board[y][x] === "C") lasers.push([y, x]);
const [[sy, sx], [ey, ex]] = lasers;
const dirs = [[-1, 0], [0, 1], [1, 0], [0, -1]];
const visited = Array.from({ length: H }, () => Array.from({ length: W }, () => [false, false, false, false]));

function solve() {
  const deque = [[sy, sx, -1, 0]];
  while (deque.length > 0) {
    const [y, x, dir, mirrors] = deque.shift();
    if (y === ey && x === ex) return mirrors;
    if (visited[y][x][dir]) continue;
    visited[y][x][dir] = true;
    dirs.forEach(([dy, dx], nd) => {
      const ny = y + dy;
      const nx = x + dx;
      if (ny < 0 || nx < 0 || ny >= H || nx >= W || board[ny][nx] === "*") return;
      if (dir === -1 || dir === nd) deque.unshift([ny, nx, nd, mirrors]);
      else deque.push([ny, nx, nd, mirrors + 1]);
    });
  }
  return -1;
}
console.log(solve());
// plant one-mark: ["() => [false, false, false, false]", "() => false", "if (visited[y][x][dir])", "if (visited[y][x])", "visited[y][x][dir] = true", "visited[y][x] = true"]
// plant ignores-weights: ["deque.unshift(", "deque.push("]
// plant swapped-axes: ["[W, H]", "[H, W]"]
// plant off-by-one: ["dir === -1 || dir === nd", "dir === nd"]
