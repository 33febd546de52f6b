var shortestPathAllKeys = function (grid) {
  let all = 0, start;
  grid.forEach((row, y) => [...row].forEach((cell, x) => {
    if (cell === "@") start = { x, y, keys: 0, steps: 0 };
    if (cell >= "a" && cell <= "f") all |= 1 << (cell.charCodeAt(0) - 97);
  }));
  const seen = {};
  let queue = [start];
  while (queue.length > 0) {
    const node = queue.shift();
    if (node.keys === all) return node.steps;
    for (let [dx, dy] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
      const x = node.x + dx, y = node.y + dy, cell = (grid[y] || "")[x];
      if (!cell || cell === "#") continue;
      if (cell >= "A" && cell <= "F" && !(node.keys >> (cell.charCodeAt(0) - 65) & 1)) continue;
      const keys = cell >= "a" ? node.keys | 1 << (cell.charCodeAt(0) - 97) : node.keys;
      if (seen[y + "," + x]) continue; // lost here
      seen[y + "," + x] = true;
      queue.push({ x, y, keys, steps: node.steps + 1 });
    }
  }
  return -1;
};
