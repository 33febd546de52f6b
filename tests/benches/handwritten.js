// The A* that a game developer would write by hand: typed arrays, a binary heap, and a search number in place of
// clearing. It builds its path, and returns the cost.

const STRAIGHT = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const MOVES = {
  four: STRAIGHT,
  eight: [...STRAIGHT, [1, -1], [1, 1], [-1, 1], [-1, -1]],
  knight: [
    [1, -2],
    [2, -1],
    [2, 1],
    [1, 2],
    [-1, 2],
    [-2, 1],
    [-2, -1],
    [-1, -2],
  ],
};

/** `prices` has 0 for a wall, and may change between searches. */
export function handwritten({ prices, side }, moves) {
  const [dxs, dys] = [0, 1].map((axis) => Int32Array.from(MOVES[moves], (move) => move[axis]));
  const [isDiagonal, isKnight] = [moves === "eight", moves === "knight"];
  const cells = side * side;
  const [costs, parents] = [new Float64Array(cells), new Int32Array(cells)];
  const [seenIn, closedIn] = [new Uint32Array(cells), new Uint32Array(cells)];
  const [keys, items] = [new Float64Array(4 * cells + 8), new Int32Array(4 * cells + 8)];
  const state = { search: 0, size: 0 };

  function push(key, item) {
    let at = state.size++;
    // An equal key rises, so that ties go to the latest cell.
    for (let up = (at - 1) >> 1; at > 0 && keys[up] >= key; at = up, up = (at - 1) >> 1) {
      keys[at] = keys[up];
      items[at] = items[up];
    }
    keys[at] = key;
    items[at] = item;
  }

  function pop() {
    const top = items[0];
    const size = --state.size;
    const key = keys[size];
    let at = 0;
    for (let down = 1; down < size; at = down, down = 2 * at + 1) {
      if (down + 1 < size && keys[down + 1] < keys[down]) down += 1;
      if (keys[down] >= key) break;
      keys[at] = keys[down];
      items[at] = items[down];
    }
    keys[at] = key;
    items[at] = items[size];
    return top;
  }

  function estimate(dx, dy) {
    if (isKnight) return Math.ceil(Math.max(dx / 2, dy / 2, (dx + dy) / 3));
    return isDiagonal ? dx + dy + (Math.SQRT2 - 2) * Math.min(dx, dy) : dx + dy;
  }

  return ({ from, to }) => {
    const search = ++state.search;
    const start = from[1] * side + from[0];
    const goal = to[1] * side + to[0];
    state.size = 0;
    costs[start] = 0;
    seenIn[start] = search;
    push(0, start);
    while (state.size) {
      const cell = pop();
      if (closedIn[cell] === search) continue;
      closedIn[cell] = search;
      if (cell === goal) {
        const path = [goal];
        for (let at = goal; at !== start; at = parents[at]) path.push(parents[at]);
        state.path = path.reverse();
        return costs[goal];
      }
      const y = (cell / side) | 0;
      const x = cell - y * side;
      for (let move = 0; move < dxs.length; move++) {
        const nx = x + dxs[move];
        const ny = y + dys[move];
        const next = ny * side + nx;
        if (nx < 0 || ny < 0 || nx >= side || ny >= side || !prices[next]) continue;
        const isSlanted = isDiagonal && move > 3;
        if (isSlanted && !(prices[y * side + nx] && prices[ny * side + x])) continue;
        const cost = costs[cell] + (isSlanted ? Math.SQRT2 * prices[next] : prices[next]);
        if (seenIn[next] === search && costs[next] <= cost) continue;
        seenIn[next] = search;
        costs[next] = cost;
        parents[next] = cell;
        push(cost + estimate(Math.abs(nx - to[0]), Math.abs(ny - to[1])), next);
      }
    }
    return undefined;
  };
}
