var hasPath = function (maze, start, destination) {
  const m = maze.length;
  const n = maze[0].length;
  const stopped = maze.map((row) => row.map(() => false));
  const free = (i, j) => i >= 0 && j >= 0 && i < m && j < n && maze[i][j] === 0;
  const [gi, gj] = destination;
  const stack = [start];
  while (stack.length) {
    const [i, j] = stack.pop();
    if (i === gi && j === gj) return true;
    if (stopped[i][j]) continue;
    stopped[i][j] = true;
    for (const [di, dj] of [[0, -1], [0, 1], [-1, 0], [1, 0]]) {
      let x = i, y = j;
      while (free(x + di, y + dj)) {
        x += di;
        y += dj;
      }
      stack.push([x, y]);
    }
  }
  return false;
};
// plant swapped-axes: ["const [gi, gj]", "const [gj, gi]", "stack = [start]", "stack = [[start[1], start[0]]]"]
// plant other: ["        y += dj;\n", "        y += dj;\n        if (x === gi && y === gj) return true;\n"]
