function shortestDistance(maze, start, destination) {
  const done = new Set();
  const todo = [[0, start[0], start[1]]];
  const dirs = [-1, 0, 1, 0, -1];
  while (todo.length > 0) {
    todo.sort((p, q) => p[0] - q[0]);
    const [d, r, c] = todo.shift();
    if (r === destination[0] && c === destination[1]) return d;
    if (done.has(r * 100 + c)) continue;
    done.add(r * 100 + c);
    for (let k = 0; k < 4; k++) {
      let x = r, y = c, len = 0;
      while (maze[x + dirs[k]]?.[y + dirs[k + 1]] === 0) {
        x += dirs[k];
        y += dirs[k + 1];
        len++;
      }
      if (!done.has(x * 100 + y)) todo.push([d + len, x, y]);
    }
  }
  return -1;
}
// plant ignores-weights: ["    todo.sort((p, q) => p[0] - q[0]);\n", ""]
// plant off-by-one: ["[[0, start[0]", "[[1, start[0]"]
// plant other: ["d + len", "d + 1"]
