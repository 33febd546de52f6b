// Compares `maze.prepare()` with other libraries. No query repeats, so caches and branch predictors cannot learn it.

import init, { Maze } from "mazelab";
import { loadMaps } from "./maps.js";
import {
  formatNumber,
  geometricMean,
  heading,
  medianTime,
  random,
  row,
  targetStatus,
  time,
} from "./measure.js";
import * as peers from "./peers.js";

await init();
const [WARM_UP, IN_A_ROW, ALTERNATING] = [300, 400, 40];
const next = random(5);
const maps = loadMaps(process.argv[2], WARM_UP + IN_A_ROW + ALTERNATING).map((map) => {
  const queries = map.queries
    .map((query) => ({ query, place: next() }))
    .sort((a, b) => a.place - b.place)
    .map(({ query }) => query);
  return {
    ...map,
    warmUp: queries.splice(0, WARM_UP),
    alternating: queries.splice(0, ALTERNATING),
    inARow: queries,
  };
});

function ours({ text }, { diagonal, isPrepared }) {
  const maze = Maze.parse(text);
  if (isPrepared) maze.prepare({ diagonal });
  return { solve: ({ from, to }) => maze.solve({ from, to, diagonal }).cost };
}

/** Runs one query, and returns its time in milliseconds and its answer. */
function runQuery({ prepare, solve }, query) {
  const grid = prepare?.();
  const started = performance.now();
  const answer = solve(query, grid);
  return { ms: performance.now() - started, answer };
}

/** Orders in which to run the queries. Each returns both sides' results. The last two use fewer, for slow peers. */
const ORDERS = {
  inARow: (sides, { warmUp, inARow }) =>
    sides.map((side) => [...warmUp, ...inARow].map((query) => runQuery(side, query)).slice(warmUp.length)),
  alternating([us, them], { warmUp, alternating }) {
    for (const query of warmUp) runQuery(us, query);
    for (const query of warmUp.slice(0, 5)) runQuery(them, query);
    const pairs = alternating.map((query) => [them, us].map((side) => runQuery(side, query)));
    return [1, 0].map((side) => pairs.map((pair) => pair[side]));
  },
  apart([us, them], { warmUp, alternating }) {
    for (const query of warmUp.slice(0, 5)) runQuery(them, query);
    const theirs = alternating.map((query) => runQuery(them, query));
    return [[...warmUp, ...alternating].map((query) => runQuery(us, query)).slice(warmUp.length), theirs];
  },
};

function compare(name, peer, order, { diagonal = false, isPrepared = true, mean: target, minRatio }) {
  if (!name.includes(process.env.RACE ?? "")) return;
  const results = maps.map((map) => {
    const [mine, theirs] = order([ours(map, { diagonal, isPrepared }), peer(map)], map);
    if (mine.some(({ answer }, index) => !(Math.abs(answer - theirs[index].answer) < 1e-6)))
      throw new Error(`${name} on ${map.name}: the answers differ.`);
    const meanMs = (list) => list.reduce((sum, { ms }) => sum + ms, 0) / list.length;
    return { ratio: meanMs(theirs) / meanMs(mine), micros: 1000 * meanMs(mine) };
  });
  const ratios = results.map(({ ratio }) => ratio);
  const mean = geometricMean(ratios);
  row(
    name,
    ...results.map(({ ratio, micros }) => `${formatNumber(ratio)}× (${formatNumber(micros)} µs)`),
    `${formatNumber(mean)}×`,
    [
      target && targetStatus(mean >= target, `${target}×`),
      minRatio && targetStatus(Math.min(...ratios) >= minRatio, `${minRatio}× on each`),
    ]
      .filter(Boolean)
      .join(", "),
  );
}

console.log("Times faster than the peer (our time per query).");
heading("Question: peer", ...maps.map(({ name }) => name), "Geometric mean", "Target");
compare("steps: l1-path-finder, prepared", peers.l1Prepared, ORDERS.inARow, { mean: 5, minRatio: 0.5 });
compare("steps, in a row: PathFinding.js A*", peers.pathFindingAStar, ORDERS.apart, {});
compare("steps, cold: PathFinding.js A*", peers.pathFindingAStar, ORDERS.alternating, { mean: 100 });
compare("steps, cold, not prepared: PathFinding.js A*", peers.pathFindingAStar, ORDERS.alternating, {
  isPrepared: false,
});
compare("diagonals, in a row: PathFinding.js JPS", peers.pathFindingJumpPoints, ORDERS.apart, {
  diagonal: true,
});
compare("diagonals, cold: PathFinding.js JPS", peers.pathFindingJumpPoints, ORDERS.alternating, {
  diagonal: true,
});

function timePreparation({ text }, diagonal) {
  let isUseful;
  const ms = medianTime(() => {
    const maze = Maze.parse(text);
    const taken = time(() => {
      isUseful = maze.prepare({ diagonal });
    });
    maze.free();
    return taken;
  });
  return { ms, shown: `${formatNumber(ms)}${isUseful ? "" : " (of no use)"}` };
}

heading("Preparing, ms", "Steps", "With diagonals", "l1-path-finder", "Target");
for (const map of maps) {
  const [steps, diagonals] = [false, true].map((diagonal) => timePreparation(map, diagonal));
  const theirs = medianTime(peers.l1Preparing(map));
  row(map.name, steps.shown, diagonals.shown, theirs, targetStatus(steps.ms <= theirs, "no more"));
}
