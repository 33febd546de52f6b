// Validates the input of a judge problem: its exact layout, its limits and the statement's guarantees.
// It is written from the statements alone, so that it can check the inputs that Mazelab sends to programs.

class Illegal extends Error {}
function ensure(ok, reason) {
  if (!ok) throw new Illegal(reason);
}
const ensureInRange = (value, [lo, hi]) =>
  ensure(Number.isInteger(value) && value >= lo && value <= hi, `${value} is not in ${lo}..${hi}`);
const MAX_SIDE = 4096;
const ANY = [0, 2 ** 31 - 1];
const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

// Each reader consumes lines from the front of `input`. A grid is an array of rows, each an array of cells.
function readLine(input) {
  ensure(input.length, "the input ends early");
  return input.shift();
}
function readInts(input, ...ranges) {
  const words = readLine(input).split(" ");
  ensure(
    words.length === ranges.length && words.every((w) => /^(0|-?[1-9]\d*)$/.test(w)),
    `expected ${ranges.length} integers`,
  );
  for (const [i, w] of words.entries()) ensureInRange(+w, ranges[i]);
  return words.map(Number);
}
function readRows(input, n, m, cell, separator = "") {
  const pattern = new RegExp(`^(?:${cell.source})$`);
  return Array.from({ length: n }, () => {
    const row = readLine(input).split(separator);
    ensure(row.length === m && row.every((c) => pattern.test(c)), `a row is not ${m} of ${cell.source}`);
    return row;
  });
}
const gridAfterRowsColumns = (input, side, cell, separator) =>
  readRows(input, ...readInts(input, side, side), cell, separator);
const gridAfterColumnsRows = (input, side, cell, separator) =>
  readRows(input, ...readInts(input, side, side).reverse(), cell, separator);
function gridWithoutSize(input, n, m, cell) {
  ensureInRange(input.length, [1, n]);
  ensureInRange(input[0].length, [1, m]);
  return readRows(input, input.length, input[0].length, cell);
}
function readJson(input) {
  const text = readLine(input);
  try {
    return JSON.parse(text);
  } catch {
    throw new Illegal("a line is not JSON");
  }
}
function ensureMatrix(grid, side) {
  ensure(
    Array.isArray(grid) && grid.every((r) => Array.isArray(r) && r.length === grid[0].length),
    "not a matrix",
  );
  ensureInRange(grid.length, [1, side]);
  ensureInRange(grid[0].length, [1, side]);
  return grid;
}
function readMatrix(input, side, range) {
  const grid = ensureMatrix(readJson(input), side);
  for (const row of grid) for (const value of row) ensureInRange(value, range);
  return grid;
}
function readPosition(input, grid, open) {
  const p = readJson(input);
  ensure(Array.isArray(p) && p.length === 2 && p.every(Number.isInteger), "not a position");
  ensure(at(grid, p) === open, "a position is not an open cell");
  return p;
}
const countedCases = (range, readCase) => (input) => {
  for (let [k] = readInts(input, range); k > 0; k--) readCase(input);
};
const casesUntil = (closing, readCase) => (input) => {
  do readCase(input);
  while (input[0] !== closing);
  input.shift();
};

// Checks for the guarantees that statements make.
const at = (grid, [r, c]) => grid[r]?.[c];
const lastCell = (grid) => [grid.length - 1, grid[0].length - 1];
const count = (grid, value) => grid.reduce((sum, row) => sum + row.filter((c) => c === value).length, 0);
const positionsOf = (grid, value) =>
  grid.flatMap((row, r) => row.flatMap((x, c) => (x === value ? [[r, c]] : [])));
const border = (grid) =>
  grid.flatMap((row, r) =>
    r && r < grid.length - 1 ? row.filter((_, c) => !c || c === row.length - 1) : row,
  );
const ensureWalled = (grid) =>
  ensure(
    border(grid).every((c) => c === "#"),
    "the border is not all wall",
  );
const ensureSquare = (grid) => ensure(grid.length === grid[0].length, "not a square");
const ensureDifferent = (a, b) => ensure(`${a}` !== `${b}`, "the two ends are the same");
const ensureCorners = (grid, value) =>
  ensure(grid[0][0] === value && at(grid, lastCell(grid)) === value, `a corner is not ${value}`);
const ensureAny = (grid, ...values) =>
  ensure(
    values.some((value) => count(grid, value)),
    `no ${values.join(" or ")}`,
  );
function ensureOneOfEach(grid, marks) {
  for (const value of marks) ensure(count(grid, value) === 1, `not exactly one ${value}`);
  return grid;
}
// Requires a route, and returns the number of shortest ones. `land` returns where a step ends, if it is allowed.
function countShortestRoutes(grid, from, to, land) {
  const id = ([r, c]) => r * grid[0].length + c;
  const found = new Map([[id(from), { p: from, steps: 0, ways: 1 }]]);
  for (const { p, steps, ways } of found.values()) {
    if (id(p) === id(to)) return ways;
    for (const [dr, dc] of DIRECTIONS) {
      const step = [p[0] + dr, p[1] + dc];
      const q = at(grid, step) !== undefined && land(step, p);
      if (!q) continue;
      if (!found.has(id(q))) found.set(id(q), { p: q, steps: steps + 1, ways: 0 });
      if (found.get(id(q)).steps === steps + 1) found.get(id(q)).ways += ways;
    }
  }
  throw new Illegal("there is no route");
}
const countRoutesAvoiding = (grid, from, to, wall) =>
  countShortestRoutes(grid, from, to, (p) => at(grid, p) !== wall && p);
const findMarks = (grid, marks) =>
  [...marks].map((value) => positionsOf(ensureOneOfEach(grid, value), value)[0]);

// Layouts and rules that several problems share.
function gridWithEndCoordinates(input, side) {
  const [n, m] = readInts(input, [1, side], [1, side]);
  const [a, b] = [0, 1].map(() => readInts(input, [1, n], [1, m]).map((value) => value - 1));
  const grid = readRows(input, n, m, /[.#]/);
  ensure(at(grid, a) === "." && at(grid, b) === ".", "an end is a wall");
  ensureDifferent(a, b);
  return [grid, a, b];
}
const fire = (input) => ensureOneOfEach(gridAfterRowsColumns(input, [1, 1000], /[#.JF]/), "J");
function ball(input) {
  const grid = readMatrix(input, 100, [0, 1]);
  ensureDifferent(readPosition(input, grid, 0), readPosition(input, grid, 0));
}
// Straight runs alternate between the axes, so the numbers of runs on the two axes must differ by at most one.
const crucible = (lo, hi) => (input) => {
  const runs = (span) => {
    const isReachable = [];
    for (let k = 0, here = new Set([0]); k < 300; k++) {
      isReachable.push(here.has(span));
      const next = new Set();
      for (const p of here) for (let d = lo; d <= hi; d++) next.add(p + d).add(p - d);
      here = new Set([...next].filter((p) => p >= 0 && p <= span));
    }
    return isReachable;
  };
  const [down, across] = lastCell(gridWithoutSize(input, 141, 141, /[1-9]/)).map(runs);
  ensure(lo === 1 || !down[0] || !across[0], "1 x 1 has no answer");
  ensure(
    down.some((ok, k) => ok && (across[k - 1] || across[k] || across[k + 1])),
    "there is no route",
  );
};

const PROBLEMS = {
  hdu1728: countedCases([1, 100], (input) => {
    const grid = gridAfterRowsColumns(input, [1, 100], /[.*]/);
    const [x, y] = [
      [1, grid[0].length],
      [1, grid.length],
    ];
    const [, x1, y1, x2, y2] = readInts(input, [1, 10], x, y, x, y);
    ensure(grid[y1 - 1][x1 - 1] === "." && grid[y2 - 1][x2 - 1] === ".", "an end is a wall");
  }),
  poj2049: casesUntil("-1 -1", (input) => {
    const [walls, doors] = readInts(input, ANY, ANY);
    const [xy, units] = [[1, 199], new Set()];
    for (let i = 0; i < walls; i++) {
      const [x, y, d, length] = readInts(input, xy, xy, [0, 1], xy);
      ensureInRange((d ? y : x) + length, xy);
      for (let j = 0; j < length; j++) units.add(`${d ? [x, y + j, d] : [x + j, y, d]}`);
    }
    for (let i = 0; i < doors; i++)
      ensure(units.has(`${readInts(input, xy, xy, [0, 1])}`), "a door is on no wall");
    const [nemo] = readRows(input, 1, 2, /\d+\.\d+/, " ");
    ensure(!nemo.some((value) => Number.isInteger(+value)), "Nemo is on a grid line");
  }),
  "luogu-p1649": (input) => {
    const [n] = readInts(input, [2, 100]);
    ensureOneOfEach(readRows(input, n, n, /[.xAB]/, " "), "AB");
  },
  boj6087: (input) => {
    const grid = gridAfterColumnsRows(input, [1, 100], /[.*C]/);
    ensure(count(grid, "C") === 2, "not exactly two C");
    countRoutesAvoiding(grid, ...positionsOf(grid, "C"), "*");
  },
  cf793b: (input) => ensureOneOfEach(gridAfterRowsColumns(input, [1, 1000], /[.*ST]/), "ST"),
  cses1193: (input) => ensureOneOfEach(gridAfterRowsColumns(input, [1, 1000], /[.#AB]/), "AB"),
  hdu1242: casesUntil(undefined, (input) =>
    ensureAny(ensureOneOfEach(gridAfterRowsColumns(input, [1, 200], /[.#arx]/), "a"), "r"),
  ),
  hdu1429: casesUntil(undefined, (input) => {
    const [n, m] = readInts(input, [2, 20], [2, 20], [1, ANY[1]]);
    ensureOneOfEach(readRows(input, n, m, /[.*@^A-Ja-j]/), "@^");
    if (input[0] === "") input.shift();
  }),
  "luogu-p4011": (input) => {
    const [r, c, kind] = readInts(input, [1, 10], [1, 10], [1, 10]).map((value) => [1, value]);
    const edges = new Set();
    countedCases([0, 149], () => {
      const [r1, c1, r2, c2] = readInts(input, r, c, r, c, [0, kind[1]]);
      ensure(Math.abs(r1 - r2) + Math.abs(c1 - c2) === 1, "an edge's cells are not neighbours");
      ensure(edges.size < edges.add(`${r1 + r2},${c1 + c2}`).size, "an edge is listed twice");
    })(input);
    countedCases([0, 14], () => readInts(input, r, c, kind))(input);
  },
  "aoc2024-16": (input) => {
    const grid = gridWithoutSize(input, 141, 141, /[.#SE]/);
    ensureWalled(grid);
    countRoutesAvoiding(grid, ...findMarks(grid, "SE"), "#");
  },
  cses1194: (input) => ensureOneOfEach(gridAfterRowsColumns(input, [1, 1000], /[.#AM]/), "A"),
  boj2178: (input) => {
    const grid = gridAfterRowsColumns(input, [2, 100], /[01]/);
    ensureCorners(grid, "1");
    countRoutesAvoiding(grid, [0, 0], lastCell(grid), "0");
  },
  boj2206: (input) => ensureCorners(gridAfterRowsColumns(input, [1, 1000], /[01]/), "0"),
  boj7576: (input) => ensureAny(gridAfterColumnsRows(input, [2, 1000], /-1|0|1/, " "), "0", "1"),
  boj1261: (input) => ensureCorners(gridAfterColumnsRows(input, [1, 100], /[01]/), "0"),
  boj4179: fire,
  boj1194: (input) =>
    ensureAny(ensureOneOfEach(gridAfterRowsColumns(input, [1, 50], /[.#01a-fA-F]/), "0"), "1"),
  abc007c: (input) => {
    const [grid, a, b] = gridWithEndCoordinates(input, 50);
    ensureWalled(grid);
    countRoutesAvoiding(grid, a, b, "#");
  },
  abc176d: (input) => gridWithEndCoordinates(input, 1000),
  cf1063b: (input) => {
    const [n, m] = readInts(input, [1, 2000], [1, 2000]);
    const [r, c] = readInts(input, [1, n], [1, m]);
    readInts(input, [0, 1e9], [0, 1e9]);
    ensure(readRows(input, n, m, /[.*]/)[r - 1][c - 1] === ".", "the start is a wall");
  },
  poj2251: casesUntil("0 0 0", (input) => {
    const [levels, n, m] = readInts(input, [1, 30], [1, 30], [1, 30]);
    const all = [];
    for (let i = 0; i < levels; i++) {
      all.push(...readRows(input, n, m, /[.#SE]/));
      ensure(readLine(input) === "", "no blank line after a level");
    }
    ensureOneOfEach(all, "SE");
  }),
  poj3984: (input) => {
    const grid = readRows(input, 5, 5, /[01]/, " ");
    ensureCorners(grid, "0");
    ensure(countRoutesAvoiding(grid, [0, 0], [4, 4], "1") === 1, "the shortest route is not unique");
  },
  hdu1026: casesUntil(undefined, (input) => {
    const grid = gridAfterRowsColumns(input, [2, 100], /[.X1-9]/);
    ensure(
      grid[0][0] === "." && at(grid, lastCell(grid)) !== "X",
      "the start is not open, or the goal is a wall",
    );
  }),
  hdu1072: countedCases([1, ANY[1]], (input) =>
    ensureOneOfEach(gridAfterRowsColumns(input, [1, 8], /[0-4]/, " "), "23"),
  ),
  "luogu-p1825": (input) => {
    const grid = gridAfterRowsColumns(input, [2, 300], /[#.@=A-Z]/);
    ensure(
      border(grid)
        .filter((c) => c !== "#")
        .join("") === "=",
      "the border is not all wall but for the exit",
    );
    const slides = new Map(
      [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((value) => [value, positionsOf(grid, value)]),
    );
    for (const [value, pair] of slides)
      ensure(pair.length === 0 || pair.length === 2, `${value} is not a pair`);
    countShortestRoutes(
      grid,
      ...findMarks(grid, "@="),
      (p) => at(grid, p) !== "#" && (slides.get(at(grid, p))?.find((q) => `${q}` !== `${p}`) ?? p),
    );
  },
  uva11624: countedCases([1, ANY[1]], fire),
  lc490: ball,
  lc499: ball,
  lc505: ball,
  lc542: (input) => {
    const grid = readMatrix(input, MAX_SIDE, [0, 1]);
    ensureInRange(grid.length * grid[0].length, [1, 1e4]);
    ensureAny(grid, 0);
  },
  lc778: (input) => {
    const grid = readMatrix(input, 50, ANY);
    ensureSquare(grid);
    ensure(
      grid
        .flat()
        .sort((a, b) => a - b)
        .every((value, i) => value === i),
      "the heights are not 0 to n*n - 1, once each",
    );
  },
  lc864: (input) => {
    const lines = readJson(input);
    ensure(Array.isArray(lines) && lines.every((s) => typeof s === "string"), "not an array of strings");
    const grid = ensureOneOfEach(gridWithoutSize(lines, 30, 30, /[.#@a-fA-F]/), "@");
    const k = grid.flat().filter((c) => /[a-f]/i.test(c)).length / 2;
    ensureInRange(k, [1, 6]);
    ensureOneOfEach(grid, "aAbBcCdDeEfF".slice(0, 2 * k));
  },
  lc994: (input) => readMatrix(input, 10, [0, 2]),
  lc1091: (input) => ensureSquare(readMatrix(input, 100, [0, 1])),
  lc1293: (input) => {
    const grid = readMatrix(input, 40, [0, 1]);
    ensureCorners(grid, 0);
    ensureInRange(readJson(input), [1, grid.length * grid[0].length]);
  },
  lc1368: (input) => readMatrix(input, 100, [1, 4]),
  lc1631: (input) => readMatrix(input, 100, [1, 1e6]),
  lc1926: (input) => {
    const grid = ensureMatrix(readJson(input), 100);
    ensure(
      grid.flat().every((c) => c === "." || c === "+"),
      "a cell is not . or +",
    );
    readPosition(input, grid, ".");
  },
  lc2290: (input) => {
    const grid = readMatrix(input, MAX_SIDE, [0, 1]);
    ensureInRange(grid.length * grid[0].length, [2, 1e5]);
    ensureCorners(grid, 0);
  },
  "aoc2021-15": (input) => gridWithoutSize(input, 100, 100, /[1-9]/),
  "aoc2022-12": (input) => {
    const grid = gridWithoutSize(input, 41, 200, /[a-zSE]/);
    const height = (p) => (({ S: "a", E: "z" })[at(grid, p)] ?? at(grid, p)).charCodeAt(0);
    countShortestRoutes(grid, ...findMarks(grid, "SE"), (p, from) => height(p) <= height(from) + 1 && p);
  },
  "aoc2023-17": crucible(1, 3),
  "aoc2023-17b": crucible(4, 10),
};

export function whyIllegal(name, text) {
  if (!Object.hasOwn(PROBLEMS, name)) return `no problem is called ${name}`;
  const input = text.replace(/\n$/, "").split("\n");
  try {
    PROBLEMS[name](input);
    return input.length ? "there is text after the end" : undefined;
  } catch (error) {
    if (error instanceof Illegal) return error.message;
    throw error;
  }
}
