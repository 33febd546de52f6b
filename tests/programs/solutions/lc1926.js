var nearestExit = function (maze, entrance) {
  const h = maze.length, w = maze[0].length;
  const [er, ec] = entrance;
  const seen = new Set([er + ":" + ec]);
  const q = [{ r: er, c: ec, steps: 0 }];
  const offsets = [[0, 1], [-1, 0], [0, -1], [1, 0]];
  while (q.length !== 0) {
    const { r, c, steps } = q.shift();
    const border = r === 0 || c === 0 || r === h - 1 || c === w - 1;
    if (border && steps > 0) return steps;
    for (const o of offsets) {
      const y = r + o[0];
      const x = c + o[1];
      if (y < 0 || y >= h || x < 0 || x >= w) continue;
      if (maze[y][x] === "+" || seen.has(y + ":" + x)) continue;
      seen.add(y + ":" + x);
      q.push({ r: y, c: x, steps: steps + 1 });
    }
  }
  return -1;
};
// plant swapped-axes: ["const [er, ec]", "const [ec, er]"]
// plant off-by-one: ["return steps;", "return steps + 1;"]
// plant other: ["c === w - 1", "c === w"]
