const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];

function shortestDistance(maze, start, destination) {
  const seen = new Set([`${start}`]);
  const queue = [[...start, 0]];
  while (queue.length) {
    const [y, x, distance] = queue.shift();
    if (y === destination[0] && x === destination[1]) return distance;
    for (const [down, right] of STEPS) {
      let [row, col, rolled] = [y, x, 0];
      while (maze[row + down]?.[col + right] === 0) [row, col, rolled] = [row + down, col + right, rolled + 1];
      if (seen.has(`${row},${col}`)) continue;
      seen.add(`${row},${col}`);
      queue.push([row, col, distance + rolled]);
    }
  }
  return -1;
}
