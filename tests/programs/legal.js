// Says whether a text is a legal input of a judge problem: its exact layout, its limits and its promises.
// Written from the statements alone, so that it can check the inputs that Mazelab sends to programs.

class Illegal extends Error {}
function need(ok, reason) {
  if (!ok) throw new Illegal(reason);
}
const within = (v, [lo, hi]) =>
  need(Number.isInteger(v) && v >= lo && v <= hi, `${v} is not in ${lo}..${hi}`);
const SIDE = 4096;
const ANY = [0, 2 ** 31 - 1];
const FOUR = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

// Readers take lines off the front of `t`. A grid is an array of rows, each an array of cells.
function line(t) {
  need(t.length, "the input ends early");
  return t.shift();
}
function ints(t, ...ranges) {
  const words = line(t).split(" ");
  need(
    words.length === ranges.length && words.every((w) => /^(0|-?[1-9]\d*)$/.test(w)),
    `expected ${ranges.length} integers`,
  );
  for (const [i, w] of words.entries()) within(+w, ranges[i]);
  return words.map(Number);
}
function rows(t, n, m, cell, gap = "") {
  const pattern = new RegExp(`^(?:${cell.source})$`);
  return Array.from({ length: n }, () => {
    const row = line(t).split(gap);
    need(row.length === m && row.every((c) => pattern.test(c)), `a row is not ${m} of ${cell.source}`);
    return row;
  });
}
const sized = (t, side, cell, gap) => rows(t, ...ints(t, side, side), cell, gap);
const wide = (t, side, cell, gap) => rows(t, ...ints(t, side, side).reverse(), cell, gap);
function bare(t, n, m, cell) {
  within(t.length, [1, n]);
  within(t[0].length, [1, m]);
  return rows(t, t.length, t[0].length, cell);
}
function json(t) {
  const text = line(t);
  try {
    return JSON.parse(text);
  } catch {
    throw new Illegal("a line is not JSON");
  }
}
function shaped(g, side) {
  need(Array.isArray(g) && g.every((r) => Array.isArray(r) && r.length === g[0].length), "not a matrix");
  within(g.length, [1, side]);
  within(g[0].length, [1, side]);
  return g;
}
function matrix(t, side, range) {
  const g = shaped(json(t), side);
  for (const row of g) for (const v of row) within(v, range);
  return g;
}
function position(t, g, open) {
  const p = json(t);
  need(Array.isArray(p) && p.length === 2 && p.every(Number.isInteger), "not a position");
  need(at(g, p) === open, "a position is not an open cell");
  return p;
}
const counted = (range, one) => (t) => {
  for (let [k] = ints(t, range); k > 0; k--) one(t);
};
const until = (closing, one) => (t) => {
  do one(t);
  while (t[0] !== closing);
  t.shift();
};

// Promises.
const at = (g, [r, c]) => g[r]?.[c];
const last = (g) => [g.length - 1, g[0].length - 1];
const count = (g, v) => g.reduce((sum, row) => sum + row.filter((c) => c === v).length, 0);
const places = (g, v) => g.flatMap((row, r) => row.flatMap((x, c) => (x === v ? [[r, c]] : [])));
const border = (g) =>
  g.flatMap((row, r) => (r && r < g.length - 1 ? row.filter((_, c) => !c || c === row.length - 1) : row));
const walled = (g) =>
  need(
    border(g).every((c) => c === "#"),
    "the border is not all wall",
  );
const square = (g) => need(g.length === g[0].length, "not a square");
const differ = (a, b) => need(`${a}` !== `${b}`, "the two ends are the same");
const corners = (g, v) => need(g[0][0] === v && at(g, last(g)) === v, `a corner is not ${v}`);
const some = (g, ...vs) =>
  need(
    vs.some((v) => count(g, v)),
    `no ${vs.join(" or ")}`,
  );
function once(g, marks) {
  for (const v of marks) need(count(g, v) === 1, `not exactly one ${v}`);
  return g;
}
// Needs a route, and returns how many shortest ones there are. `land` gives where a step ends, if it is allowed.
function route(g, from, to, land) {
  const id = ([r, c]) => r * g[0].length + c;
  const found = new Map([[id(from), { p: from, steps: 0, ways: 1 }]]);
  for (const { p, steps, ways } of found.values()) {
    if (id(p) === id(to)) return ways;
    for (const [dr, dc] of FOUR) {
      const step = [p[0] + dr, p[1] + dc];
      const q = at(g, step) !== undefined && land(step, p);
      if (!q) continue;
      if (!found.has(id(q))) found.set(id(q), { p: q, steps: steps + 1, ways: 0 });
      if (found.get(id(q)).steps === steps + 1) found.get(id(q)).ways += ways;
    }
  }
  throw new Illegal("there is no route");
}
const walk = (g, from, to, wall) => route(g, from, to, (p) => at(g, p) !== wall && p);
const ends = (g, marks) => [...marks].map((v) => places(once(g, v), v)[0]);

// Layouts and rules that several problems share.
function numberedEnds(t, side) {
  const [n, m] = ints(t, [1, side], [1, side]);
  const [a, b] = [0, 1].map(() => ints(t, [1, n], [1, m]).map((v) => v - 1));
  const g = rows(t, n, m, /[.#]/);
  need(at(g, a) === "." && at(g, b) === ".", "an end is a wall");
  differ(a, b);
  return [g, a, b];
}
const fire = (t) => once(sized(t, [1, 1000], /[#.JF]/), "J");
function ball(t) {
  const g = matrix(t, 100, [0, 1]);
  differ(position(t, g, 0), position(t, g, 0));
}
// Runs alternate between the axes, so a route needs run counts along them that differ by at most one.
const crucible = (lo, hi) => (t) => {
  const runs = (span) => {
    const can = [];
    for (let k = 0, here = new Set([0]); k < 300; k++) {
      can.push(here.has(span));
      const next = new Set();
      for (const p of here) for (let d = lo; d <= hi; d++) next.add(p + d).add(p - d);
      here = new Set([...next].filter((p) => p >= 0 && p <= span));
    }
    return can;
  };
  const [down, across] = last(bare(t, 141, 141, /[1-9]/)).map(runs);
  need(lo === 1 || !down[0] || !across[0], "1 x 1 has no answer");
  need(
    down.some((ok, k) => ok && (across[k - 1] || across[k] || across[k + 1])),
    "there is no route",
  );
};

const PROBLEMS = {
  hdu1728: counted([1, 100], (t) => {
    const g = sized(t, [1, 100], /[.*]/);
    const [x, y] = [
      [1, g[0].length],
      [1, g.length],
    ];
    const [, x1, y1, x2, y2] = ints(t, [1, 10], x, y, x, y);
    need(g[y1 - 1][x1 - 1] === "." && g[y2 - 1][x2 - 1] === ".", "an end is a wall");
  }),
  poj2049: until("-1 -1", (t) => {
    const [walls, doors] = ints(t, ANY, ANY);
    const [xy, units] = [[1, 199], new Set()];
    for (let i = 0; i < walls; i++) {
      const [x, y, d, length] = ints(t, xy, xy, [0, 1], xy);
      within((d ? y : x) + length, xy);
      for (let j = 0; j < length; j++) units.add(`${d ? [x, y + j, d] : [x + j, y, d]}`);
    }
    for (let i = 0; i < doors; i++) need(units.has(`${ints(t, xy, xy, [0, 1])}`), "a door is on no wall");
    const [nemo] = rows(t, 1, 2, /\d+\.\d+/, " ");
    need(!nemo.some((v) => Number.isInteger(+v)), "Nemo is on a grid line");
  }),
  "luogu-p1649": (t) => {
    const [n] = ints(t, [2, 100]);
    once(rows(t, n, n, /[.xAB]/, " "), "AB");
  },
  boj6087: (t) => {
    const g = wide(t, [1, 100], /[.*C]/);
    need(count(g, "C") === 2, "not exactly two C");
    walk(g, ...places(g, "C"), "*");
  },
  cf793b: (t) => once(sized(t, [1, 1000], /[.*ST]/), "ST"),
  cses1193: (t) => once(sized(t, [1, 1000], /[.#AB]/), "AB"),
  hdu1242: until(undefined, (t) => some(once(sized(t, [1, 200], /[.#arx]/), "a"), "r")),
  hdu1429: until(undefined, (t) => {
    const [n, m] = ints(t, [2, 20], [2, 20], [1, ANY[1]]);
    once(rows(t, n, m, /[.*@^A-Ja-j]/), "@^");
    if (t[0] === "") t.shift();
  }),
  "luogu-p4011": (t) => {
    const [r, c, kind] = ints(t, [1, 10], [1, 10], [1, 10]).map((v) => [1, v]);
    const edges = new Set();
    counted([0, 149], () => {
      const [r1, c1, r2, c2] = ints(t, r, c, r, c, [0, kind[1]]);
      need(Math.abs(r1 - r2) + Math.abs(c1 - c2) === 1, "an edge's cells are not neighbours");
      need(edges.size < edges.add(`${r1 + r2},${c1 + c2}`).size, "an edge is listed twice");
    })(t);
    counted([0, 14], () => ints(t, r, c, kind))(t);
  },
  "aoc2024-16": (t) => {
    const g = bare(t, 141, 141, /[.#SE]/);
    walled(g);
    walk(g, ...ends(g, "SE"), "#");
  },
  cses1194: (t) => once(sized(t, [1, 1000], /[.#AM]/), "A"),
  boj2178: (t) => {
    const g = sized(t, [2, 100], /[01]/);
    corners(g, "1");
    walk(g, [0, 0], last(g), "0");
  },
  boj2206: (t) => corners(sized(t, [1, 1000], /[01]/), "0"),
  boj7576: (t) => some(wide(t, [2, 1000], /-1|0|1/, " "), "0", "1"),
  boj1261: (t) => corners(wide(t, [1, 100], /[01]/), "0"),
  boj4179: fire,
  boj1194: (t) => some(once(sized(t, [1, 50], /[.#01a-fA-F]/), "0"), "1"),
  abc007c: (t) => {
    const [g, a, b] = numberedEnds(t, 50);
    walled(g);
    walk(g, a, b, "#");
  },
  abc176d: (t) => numberedEnds(t, 1000),
  cf1063b: (t) => {
    const [n, m] = ints(t, [1, 2000], [1, 2000]);
    const [r, c] = ints(t, [1, n], [1, m]);
    ints(t, [0, 1e9], [0, 1e9]);
    need(rows(t, n, m, /[.*]/)[r - 1][c - 1] === ".", "the start is a wall");
  },
  poj2251: until("0 0 0", (t) => {
    const [levels, n, m] = ints(t, [1, 30], [1, 30], [1, 30]);
    const all = [];
    for (let i = 0; i < levels; i++) {
      all.push(...rows(t, n, m, /[.#SE]/));
      need(line(t) === "", "no blank line after a level");
    }
    once(all, "SE");
  }),
  poj3984: (t) => {
    const g = rows(t, 5, 5, /[01]/, " ");
    corners(g, "0");
    need(walk(g, [0, 0], [4, 4], "1") === 1, "the shortest route is not unique");
  },
  hdu1026: until(undefined, (t) => {
    const g = sized(t, [2, 100], /[.X1-9]/);
    need(g[0][0] === "." && at(g, last(g)) !== "X", "the start is not open, or the goal is a wall");
  }),
  hdu1072: counted([1, ANY[1]], (t) => once(sized(t, [1, 8], /[0-4]/, " "), "23")),
  "luogu-p1825": (t) => {
    const g = sized(t, [2, 300], /[#.@=A-Z]/);
    need(
      border(g)
        .filter((c) => c !== "#")
        .join("") === "=",
      "the border is not all wall but for the exit",
    );
    const slides = new Map([..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((v) => [v, places(g, v)]));
    for (const [v, pair] of slides) need(pair.length === 0 || pair.length === 2, `${v} is not a pair`);
    route(
      g,
      ...ends(g, "@="),
      (p) => at(g, p) !== "#" && (slides.get(at(g, p))?.find((q) => `${q}` !== `${p}`) ?? p),
    );
  },
  uva11624: counted([1, ANY[1]], fire),
  lc490: ball,
  lc499: ball,
  lc505: ball,
  lc542: (t) => {
    const g = matrix(t, SIDE, [0, 1]);
    within(g.length * g[0].length, [1, 1e4]);
    some(g, 0);
  },
  lc778: (t) => {
    const g = matrix(t, 50, ANY);
    square(g);
    need(
      g
        .flat()
        .sort((a, b) => a - b)
        .every((v, i) => v === i),
      "the heights are not 0 to n*n - 1, once each",
    );
  },
  lc864: (t) => {
    const lines = json(t);
    need(Array.isArray(lines) && lines.every((s) => typeof s === "string"), "not an array of strings");
    const g = once(bare(lines, 30, 30, /[.#@a-fA-F]/), "@");
    const k = g.flat().filter((c) => /[a-f]/i.test(c)).length / 2;
    within(k, [1, 6]);
    once(g, "aAbBcCdDeEfF".slice(0, 2 * k));
  },
  lc994: (t) => matrix(t, 10, [0, 2]),
  lc1091: (t) => square(matrix(t, 100, [0, 1])),
  lc1293: (t) => {
    const g = matrix(t, 40, [0, 1]);
    corners(g, 0);
    within(json(t), [1, g.length * g[0].length]);
  },
  lc1368: (t) => matrix(t, 100, [1, 4]),
  lc1631: (t) => matrix(t, 100, [1, 1e6]),
  lc1926: (t) => {
    const g = shaped(json(t), 100);
    need(
      g.flat().every((c) => c === "." || c === "+"),
      "a cell is not . or +",
    );
    position(t, g, ".");
  },
  lc2290: (t) => {
    const g = matrix(t, SIDE, [0, 1]);
    within(g.length * g[0].length, [2, 1e5]);
    corners(g, 0);
  },
  "aoc2021-15": (t) => bare(t, 100, 100, /[1-9]/),
  "aoc2022-12": (t) => {
    const g = bare(t, 41, 200, /[a-zSE]/);
    const height = (p) => (({ S: "a", E: "z" })[at(g, p)] ?? at(g, p)).charCodeAt(0);
    route(g, ...ends(g, "SE"), (p, from) => height(p) <= height(from) + 1 && p);
  },
  "aoc2023-17": crucible(1, 3),
  "aoc2023-17b": crucible(4, 10),
};

export function whyIllegal(name, input) {
  if (!Object.hasOwn(PROBLEMS, name)) return `no problem is called ${name}`;
  const t = input.replace(/\n$/, "").split("\n");
  try {
    PROBLEMS[name](t);
    return t.length ? "there is text after the end" : undefined;
  } catch (error) {
    if (error instanceof Illegal) return error.message;
    throw error;
  }
}
