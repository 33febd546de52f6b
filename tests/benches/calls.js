// Times every call of the library and every rule. A short trip should take as long in a large maze as in a small one.

import { heading, medianTime, random, row, time } from "./measure.js";

// `LIBRARY` names another build of the library, to compare with. `ONLY` is a pattern that selects rows.
const { default: init, Maze } = await import(process.env.LIBRARY ?? "mazelab");
await init();
const SEED = Number(process.env.SEED ?? 5);
const wanted = new RegExp(process.env.ONLY ?? "");
const [SMALL, MEDIUM, LARGE] = [64, 512, 2048];
const [FROM, NEAR, WALL] = [
  [30, 30],
  [35, 34],
  [34, 27],
];

/** A tenth of the cells are walls, and `tile` chooses the others. All sizes share their top left corner. */
function mazeOf(side, { tile = () => 1, legend = {}, cells = [] }) {
  const tiles = new Uint8Array(side * side);
  for (let y = 0; y < side; y++) {
    const next = random(Math.imul(SEED + y, 0x9e3779b1) ^ (y * y));
    for (let x = 0; x < side; x++) tiles[y * side + x] = next() < 0.1 ? 0 : tile(next());
  }
  const maze = Maze.fromArray(tiles, {
    width: side,
    legend: { 0: "wall", 1: "open", "2-9": "price", ...legend },
  });
  for (const [x, y] of [FROM, NEAR, farCorner(maze)])
    for (let cell = 0; cell < 16; cell++)
      maze.setCell(x - 1 + (cell % 4), y - 1 + (cell >> 2), { kind: "open" });
  maze.setBlocked(...WALL, true);
  for (const [x, y, kind] of cells) maze.setCell(x, y, { kind });
  return maze;
}

const farCorner = ({ width }) => [width - 5, width - 5];
const priced = (chance) => 1 + Math.floor(9 * chance);
const sometimes = (kind) => ({
  tile: (chance) => (chance < 0.1 ? 10 : priced(chance)),
  legend: { 10: kind },
});
const withCells = (...cells) => ({ tile: priced, cells });
const MAZES = {
  plain: {},
  prices: { tile: priced },
  fractions: { tile: (chance) => 10 + Math.floor(3 * chance), legend: { 10: 0.5, 11: 1, 12: 1.5 } },
  rubble: sometimes("rubble"),
  arrows: sometimes("arrow east"),
  refills: sometimes("refill"),
  portals: withCells([3, 50, "portal A"], [50, 3, "portal A"]),
  keys: withCells([33, 30, "key A"], [40, 40, "lock A"]),
  fire: { cells: [[0, 0, "fire"]] },
};

const QUESTIONS = [
  ["plain", {}],
  ["plain", { diagonal: true }],
  ["plain", { minimize: ["turns"] }],
  ["plain", { minimize: ["turns", "steps"] }],
  ["plain", { minimize: ["steps", "turns"] }],
  ["plain", { minimize: ["doors", "steps"] }],
  ["plain", { turnCost: 2 }],
  ["plain", { maxSteps: 5000 }],
  ["plain", { corners: "any" }],
  ["plain", { runs: [1, 3] }],
  ["plain", { roll: "pass" }],
  ["plain", { maxWest: 2 }],
  ["plain", { algorithm: "astar" }],
  ["plain", { algorithm: "bfs" }],
  ["prices", {}],
  ["prices", { algorithm: "astar" }],
  ["prices", { algorithm: "dijkstra" }],
  ["prices", { algorithm: "astar", diagonal: true }],
  ["prices", { minimize: ["cost", "turns"] }],
  ["prices", { turnCost: 2 }],
  ["prices", { turnCost: 2, diagonal: true }],
  ["prices", { maxSteps: 5000 }],
  ["prices", { starts: [FROM, [29, 29]] }],
  ["prices", { moves: "knight" }],
  ["prices", { moves: "hex-odd-r" }],
  ["prices", { diagonalCost: 1.5, corners: "one" }],
  ["prices", { unitSize: 2, allowBlocked: "both" }],
  ["prices", { turnCost: 0.5 }],
  ["fractions", {}],
  ["prices", { climb: 6 }],
  ["prices", { minimize: ["highest"] }],
  ["prices", { runs: [1, 3] }],
  ["rubble", { doorCost: 5 }],
  ["rubble", { maxDoors: 0 }],
  ["arrows", {}],
  ["refills", { fuel: 12 }],
  ["portals", {}],
  ["keys", {}],
  ["fire", {}],
];

const fields = new WeakMap();
const field = (call, question) => (maze) => fields.set(maze, maze[call](question, 10, fields.get(maze)));
const PATH = [29, 29, 30, 29, 31, 29, 31, 30];
const CALLS = [
  ["prices", "`getCell`", (maze) => maze.getCell(...FROM)],
  ["prices", "`setCell`", (maze) => maze.setCell(...FROM, { price: 1 + (maze.getCell(...FROM).price % 9) })],
  ["prices", "`corners`", (maze) => maze.corners(PATH)],
  ["prices", "`smooth`", (maze) => maze.smooth(PATH)],
  ["plain", "`tradeoffs`", (maze) => maze.tradeoffs({ from: FROM, to: NEAR })],
  ["prices", "`approach`", (maze) => maze.approach({ from: FROM, to: WALL })],
  ["prices", "`approach` with `turnCost`", (maze) => maze.approach({ from: FROM, to: WALL, turnCost: 2 })],
  [
    "plain",
    "`approach` with `maxSteps`",
    (maze) => maze.approach({ from: FROM, to: farCorner(maze), maxSteps: 6 }),
  ],
  ["rubble", "`approach`", (maze) => maze.approach({ from: FROM, to: WALL })],
  ["prices", "`fieldFrom` up to 10", field("fieldFrom", { from: FROM })],
  ["prices", "`fieldFrom` up to 10 with `climb`", field("fieldFrom", { from: FROM, climb: 6 })],
  ["rubble", "`fieldTo` up to 10", field("fieldTo", { to: FROM })],
];

/** Each pass begins with an edit, so nothing that an edit discards can be reused. */
function microseconds(maze, work, budget) {
  const pass = () => {
    for (const blocked of [true, false]) maze.setBlocked(...farCorner(maze), blocked);
    return time(() => work(maze));
  };
  return 1000 * medianTime(pass, budget);
}

const built = new Map();
function maze(kind, side) {
  if (!built.has(kind + side)) built.set(kind + side, mazeOf(side, MAZES[kind]));
  return built.get(kind + side);
}
const shortTimes = (kind, work) => [SMALL, LARGE].map((side) => microseconds(maze(kind, side), work, 40));

heading(
  "Maze",
  "Question",
  `Short on ${SMALL}², µs`,
  `On ${LARGE}²`,
  `Long on ${MEDIUM}², ms`,
  "Algorithm",
  "Expanded",
);
for (const [kind, question] of QUESTIONS) {
  const name = JSON.stringify(question).replaceAll('"', "");
  if (!wanted.test(`${kind} ${name}`)) continue;
  // The maze is new, so that earlier rows have not prepared it.
  const medium = mazeOf(MEDIUM, MAZES[kind]);
  const long = { from: FROM, to: farCorner(medium), ...question };
  const { algorithm, work } = medium.solve(long);
  const short = shortTimes(kind, (each) => each.solve({ from: FROM, to: NEAR, ...question }));
  row(
    kind,
    name,
    ...short,
    microseconds(medium, () => medium.solve(long), 150) / 1000,
    algorithm,
    work.expanded,
  );
}

heading("Maze", "Call", `On ${SMALL}², µs`, `On ${LARGE}²`);
for (const [kind, name, work] of CALLS) if (wanted.test(name)) row(kind, name, ...shortTimes(kind, work));
