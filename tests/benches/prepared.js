// `maze.prepare()` beside its peers. No query is asked twice, so none is remembered by a cache or a branch predictor.

import init, { Maze } from "mazelab";
import { loadMaps } from "./maps.js";
import { against, geometricMean, heading, random, rounded, row, time, typical } from "./measure.js";
import * as peers from "./peers.js";

await init();
const [WARMING, IN_A_ROW, ALTERNATING] = [300, 400, 40];
const next = random(5);
const maps = loadMaps(process.argv[2], WARMING + IN_A_ROW + ALTERNATING).map((map) => {
  const queries = map.queries
    .map((query) => ({ query, place: next() }))
    .sort((a, b) => a.place - b.place)
    .map(({ query }) => query);
  return {
    ...map,
    warming: queries.splice(0, WARMING),
    alternating: queries.splice(0, ALTERNATING),
    inARow: queries,
  };
});

function ours({ text }, { diagonal, isPrepared }) {
  const maze = Maze.parse(text);
  if (isPrepared) maze.prepare({ diagonal });
  return { solve: ({ from, to }) => maze.solve({ from, to, diagonal }).cost };
}

/** Milliseconds, and the answer. */
function once({ prepare, solve }, query) {
  const grid = prepare?.();
  const started = performance.now();
  const answer = solve(query, grid);
  return { ms: performance.now() - started, answer };
}

/** Each gives both sides' results. The last two are for a slow peer, which gets fewer queries. */
const ORDERS = {
  inARow: (sides, { warming, inARow }) =>
    sides.map((side) => [...warming, ...inARow].map((query) => once(side, query)).slice(warming.length)),
  alternating([us, them], { warming, alternating }) {
    for (const query of warming) once(us, query);
    for (const query of warming.slice(0, 5)) once(them, query);
    const pairs = alternating.map((query) => [them, us].map((side) => once(side, query)));
    return [1, 0].map((side) => pairs.map((pair) => pair[side]));
  },
  apart([us, them], { warming, alternating }) {
    for (const query of warming.slice(0, 5)) once(them, query);
    const theirs = alternating.map((query) => once(them, query));
    return [[...warming, ...alternating].map((query) => once(us, query)).slice(warming.length), theirs];
  },
};

function race(name, peer, order, { diagonal = false, isPrepared = true, mean: target, least }) {
  if (!name.includes(process.env.RACE ?? "")) return;
  const results = maps.map((map) => {
    const [mine, theirs] = order([ours(map, { diagonal, isPrepared }), peer(map)], map);
    if (mine.some(({ answer }, index) => !(Math.abs(answer - theirs[index].answer) < 1e-6)))
      throw new Error(`${name} on ${map.name}: the answers differ.`);
    const each = (list) => list.reduce((sum, { ms }) => sum + ms, 0) / list.length;
    return { ratio: each(theirs) / each(mine), micros: 1000 * each(mine) };
  });
  const ratios = results.map(({ ratio }) => ratio);
  const mean = geometricMean(ratios);
  row(
    name,
    ...results.map(({ ratio, micros }) => `${rounded(ratio)}× (${rounded(micros)} µs)`),
    `${rounded(mean)}×`,
    [
      target && against(mean >= target, `${target}×`),
      least && against(Math.min(...ratios) >= least, `${least}× on each`),
    ]
      .filter(Boolean)
      .join(", "),
  );
}

console.log("Times faster than the peer (our time per query).");
heading("Question: peer", ...maps.map(({ name }) => name), "Geometric mean", "Target");
race("steps: l1-path-finder, prepared", peers.l1Prepared, ORDERS.inARow, { mean: 5, least: 0.5 });
race("steps, in a row: PathFinding.js A*", peers.pathFindingAStar, ORDERS.apart, {});
race("steps, cold: PathFinding.js A*", peers.pathFindingAStar, ORDERS.alternating, { mean: 100 });
race("steps, cold, not prepared: PathFinding.js A*", peers.pathFindingAStar, ORDERS.alternating, {
  isPrepared: false,
});
race("diagonals, in a row: PathFinding.js JPS", peers.pathFindingJumpPoints, ORDERS.apart, {
  diagonal: true,
});
race("diagonals, cold: PathFinding.js JPS", peers.pathFindingJumpPoints, ORDERS.alternating, {
  diagonal: true,
});

function preparing({ text }, diagonal) {
  let isOfUse;
  const ms = typical(() => {
    const maze = Maze.parse(text);
    const taken = time(() => {
      isOfUse = maze.prepare({ diagonal });
    });
    maze.free();
    return taken;
  });
  return { ms, shown: `${rounded(ms)}${isOfUse ? "" : " (of no use)"}` };
}

heading("Preparing, ms", "Steps", "With diagonals", "l1-path-finder", "Target");
for (const map of maps) {
  const [steps, diagonals] = [false, true].map((diagonal) => preparing(map, diagonal));
  const theirs = typical(peers.l1Preparing(map));
  row(map.name, steps.shown, diagonals.shown, theirs, against(steps.ms <= theirs, "no more"));
}
