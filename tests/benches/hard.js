// Benchmarks questions with very many states. Each run parses the maze again, so nothing is cached.

import { readFileSync } from "node:fs";
import init, { Maze } from "mazelab";
import { heading, medianTime, random, row, targetStatus, time } from "./measure.js";

await init();
const file = (name) => readFileSync(new URL(`../cases/hard/${name}.json`, import.meta.url), "utf8");
const KINDS = [..."ABCDEFGHIJ"];
const SIDE = 300;

/** Places ten keys above the last 14 rows. Each layer is a function of x, y and a random number. */
function mazeWithKeys(layers) {
  const next = random(1);
  const place = () => [Math.floor(next() * SIDE), Math.floor(next() * (SIDE - 14))];
  const keys = KINDS.map((kind) => [...place(), kind]);
  const kept = [[0, 0], [SIDE - 1, SIDE - 1], ...keys];
  const isKept = (x, y) => kept.some((at) => Math.abs(at[0] - x) + Math.abs(at[1] - y) < 3);
  const rows = (layer) =>
    Array.from({ length: SIDE }, (_, y) =>
      Array.from({ length: SIDE }, (_, x) => (!isKept(x, y) && layer(x, y, next())) || ".").join(""),
    );
  const drawn = Object.entries({ cells: () => ".", ...layers }).map(([name, layer]) => [name, rows(layer)]);
  return JSON.stringify({
    mazelab: 1,
    starts: [kept[0]],
    goals: [kept[1]],
    keys,
    ...Object.fromEntries(drawn),
  });
}

const lines = (_, y) => KINDS[y - SIDE + 13];
const doors = (_, __, roll) => roll < 0.3 && "+";
/** Rooms of 30×30, with a door or a lock in the middle of each side. */
const isWall = (x, y) => x % 30 === 29 || y % 30 === 29;
const isGap = (x, y) => isWall(x, y) && (x % 30 === 14 || y % 30 === 14);
const KEY_MAZES = {
  "ten lines of locks": mazeWithKeys({ locks: lines }),
  "the same, with blocks and doors": mazeWithKeys({
    locks: lines,
    cells: (x, y, roll) => !lines(x, y) && roll < 0.15 && "#",
    eastEdges: doors,
    southEdges: doors,
  }),
  "30% of cells locked": mazeWithKeys({ locks: (_, __, roll) => KINDS[Math.floor(roll / 0.03)] }),
  "rooms with locked gaps": mazeWithKeys({
    cells: (x, y) => isWall(x, y) && !isGap(x, y) && "#",
    locks: (x, y, roll) => isGap(x, y) && KINDS[Math.floor(roll / 0.04)],
  }),
};

function benchmark(name, text, target, ask, isExpected = ({ found }) => found) {
  let answer;
  const ms = medianTime(() => {
    const maze = Maze.parse(text);
    return time(() => {
      answer = ask(maze);
    });
  });
  row(
    name,
    ms,
    answer.work.expanded,
    targetStatus(isExpected(answer) && ms < target, `${target} ms`),
    answer.reason ?? "",
  );
}

heading("Question", "ms", "States expanded", "Target", "");
benchmark(
  "keys-100-10, fewest turns",
  file("keys-100-10"),
  1000,
  (maze) => maze.solve({ minimize: ["turns"] }),
  ({ turns }) => turns === 10,
);
benchmark(
  "terrain-200, within 97 turns",
  file("terrain-200"),
  1000,
  (maze) => maze.solve({ maxTurns: 97 }),
  ({ cost }) => cost === 1178,
);
for (const maxTurns of [5, 20, 50])
  benchmark(`terrain-200, within ${maxTurns} turns`, file("terrain-200"), 1000, (maze) =>
    maze.solve({ maxTurns }),
  );
benchmark(
  "doors-316, trade-offs",
  file("doors-316"),
  3000,
  (maze) => maze.tradeoffs(),
  ({ complete }) => complete,
);
for (const [name, text] of Object.entries(KEY_MAZES)) {
  for (const measure of ["steps", "doors"])
    benchmark(`300×300, ${name}, by ${measure}`, text, 2000, (maze) => maze.solve({ minimize: [measure] }));
}
