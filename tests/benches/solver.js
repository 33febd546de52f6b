// Compares the release wasm with other libraries on the same queries. It uses the public API and builds paths.

import init from "mazelab";
import { loadMaps, roomsMap, scatteredMap } from "./maps.js";
import { formatNumber, geometricMean, heading, medianTime, row, targetStatus, time } from "./measure.js";
import * as peers from "./peers.js";

await init();
const maps = loadMaps(process.argv[2]);

const ours =
  (question, measure) =>
  ({ maze }) => ({ solve: ({ from, to }) => maze.solve({ ...question, from, to })[measure] });
const steps = ours({ minimize: ["steps"] }, "steps");

/** The edit is timed too. It is undone at once, so the answers stay comparable. */
const stepsAfterEdit = (map) => ({
  solve(query) {
    map.maze.setBlocked(...query.from, true);
    map.maze.setBlocked(...query.from, false);
    return steps(map).solve(query);
  },
});

const COMPARISONS = [
  { name: "steps: PathFinding.js A*", us: steps, them: peers.pathFindingAStar, target: 100 },
  { name: "steps: easystarjs", us: steps, them: peers.easyStar },
  { name: "steps: pathfinding crate A*", us: steps, them: peers.crate("steps"), target: 12 },
  {
    name: "steps after an edit: l1-path-finder",
    us: stepsAfterEdit,
    them: peers.l1Fresh,
    target: 100,
    every: 5,
  },
  {
    name: "cost with diagonals: PathFinding.js JPS",
    us: ours({ diagonal: true }, "cost"),
    them: peers.pathFindingJumpPoints,
    target: 30,
  },
  {
    name: "turns: pathfinding crate Dijkstra",
    us: ours({ minimize: ["turns"] }, "turns"),
    them: peers.crate("turns"),
    target: 40,
  },
];

/** Returns the answers, and the milliseconds per query. */
function run({ prepare, solve }, queries) {
  const answers = [];
  const once = (query, index) => {
    const prepared = prepare?.();
    return time(() => {
      answers[index] = solve(query, prepared);
    });
  };
  return {
    answers,
    msPerQuery: medianTime(() => queries.map(once).reduce((sum, ms) => sum + ms)) / queries.length,
  };
}

function compare({ name, us, them, target, every = 1 }, maps) {
  const results = maps.map((map) => {
    const queries = map.queries.filter((_, index) => index % every === 0);
    const [mine, theirs] = [us, them].map((side) => run(side(map), queries));
    const differing = queries.filter(
      (_, index) => !(Math.abs(mine.answers[index] - theirs.answers[index]) < 1e-6),
    );
    if (differing.length)
      throw new Error(`${name} on ${map.name}: ${mine.answers} against ${theirs.answers}`);
    return { ratio: theirs.msPerQuery / mine.msPerQuery, msPerQuery: mine.msPerQuery };
  });
  const mean = geometricMean(results.map(({ ratio }) => ratio));
  row(
    name,
    ...results.map(({ ratio, msPerQuery }) => `${formatNumber(ratio)}× (${formatNumber(msPerQuery)} ms)`),
    `${formatNumber(mean)}×`,
    target ? targetStatus(mean >= target, `${target}×`) : "",
  );
}

console.log("Times faster than the peer (our time per query).");
heading("Question: peer", ...maps.map(({ name }) => name), "Geometric mean", "Target");
for (const one of COMPARISONS.filter(({ name }) => name.includes(process.env.RACE ?? ""))) compare(one, maps);

const rooms = roomsMap(1000);
heading("Question: peer", rooms.name, "Ratio", "Target");
compare(
  {
    name: "doors: pathfinding crate Dijkstra",
    us: ours({ minimize: ["doors"] }, "doors"),
    them: peers.crate("doors"),
    target: 25,
  },
  [rooms],
);

heading("Rule: pathfinding crate Dijkstra", "512×512", "Ratio", "Target");
for (const [name, peer, share, character, rules] of [
  ["up to 3 of 30% rubble", "rubble", 0.3, "%", { maxDoors: 3 }],
  ["runs of 4 to 10, 10% blocked", "runs", 0.1, "#", { runs: [4, 10] }],
  ["rolling, 20% blocked", "roll", 0.2, "#", { roll: "stop" }],
]) {
  const question = { minimize: ["steps"], ...rules };
  compare({ name, us: ours(question, "steps"), them: peers.crate(peer), target: 3 }, [
    scatteredMap(512, share, character, question),
  ]);
}
