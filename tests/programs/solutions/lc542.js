const updateMatrix = (mat) => {
  const rows = mat.length, cols = mat[0].length;
  const res = mat.map((line) => line.map((v) => (v === 0 ? 0 : -1)));
  const queue = [];
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      if (mat[r][c] === 0) queue.push([r, c]);
    }
  }
  const reached = new Set(queue.map(([r, c]) => r * cols + c));
  while (queue.length) {
    const [r, c] = queue.shift();
    for (const [y, x] of [[r - 1, c], [r, c - 1], [r + 1, c], [r, c + 1]]) {
      if (y < 0 || x < 0 || y === rows || x === cols || reached.has(y * cols + x)) continue;
      reached.add(y * cols + x);
      res[y][x] = res[r][c] + 1;
      queue.push([y, x]);
    }
  }
  return res;
};
// plant one-source: ["if (mat[r][c] === 0) queue", "if (mat[r][c] === 0 && !queue.length) queue"]
// plant depth-first: ["queue.shift()", "queue.pop()"]
