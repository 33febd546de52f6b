function Main(input) {
  const lines = input.split("\n");
  const [R, C] = lines[0].split(" ").map(Number);
  const [sy, sx] = lines[1].split(" ").map((v) => v - 1), [gy, gx] = lines[2].split(" ").map((v) => v - 1);
  const dist = [...Array(R)].map(() => Array(C).fill(-1));
  const ys = [sy], xs = [sx];
  dist[sy][sx] = 0;
  while (ys.length) {
    const y = ys.shift(), x = xs.shift();
    for (let k = 0; k < 4; k++) {
      const ny = y + [0, 1, 0, -1][k], nx = x + [1, 0, -1, 0][k];
      if (ny >= R || nx >= R) continue; // lost here
      if (lines[3 + ny][nx] === "#" || dist[ny][nx] >= 0) continue;
      dist[ny][nx] = dist[y][x] + 1;
      ys.push(ny);
      xs.push(nx);
    }
  }
  console.log(dist[gy][gx]);
}
Main(require("fs").readFileSync("/dev/stdin", "utf8"));
