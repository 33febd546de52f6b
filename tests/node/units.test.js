// Tests what only the library has: wide units, blocked ends, fractions, a diagonal's own price and hexagons. The
// reference is a plain Dijkstra that shares nothing with it.

import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Maze } from "mazelab";
import { random } from "../benches/measure.js";

await init();
const next = random(Number(process.env.SEED ?? 1));
const below = (count) => Math.floor(next() * count);
const oneOf = (...choices) => choices[below(choices.length)];
const assertClose = (actual, expected, message) =>
  assert(
    actual === expected || Math.abs(actual - expected) < 1e-6,
    `${actual} is not ${expected}: ${message}`,
  );

const HEIGHT = Math.sqrt(3) / 2;
/** Where each layout draws the centre of a cell. Neighbours are then the cells at a distance of 1. */
const CENTRES = {
  "hex-axial": (x, y) => [x + y / 2, y * HEIGHT],
  "hex-odd-r": (x, y) => [x + (y % 2) / 2, y * HEIGHT],
  "hex-even-r": (x, y) => [x - (y % 2) / 2, y * HEIGHT],
  "hex-odd-q": (x, y) => [x * HEIGHT, y + (x % 2) / 2],
  "hex-even-q": (x, y) => [x * HEIGHT, y - (x % 2) / 2],
};

function vector({ moves }, from, to) {
  const [one, other] = [from, to].map((at) => CENTRES[moves]?.(...at) ?? at);
  return [other[0] - one[0], other[1] - one[1]];
}

function turnsBetween(one, other) {
  const cosine = one && (one[0] * other[0] + one[1] * other[1]) / Math.hypot(...one) / Math.hypot(...other);
  return !one || cosine > 0.9999 ? 0 : cosine > -1e-9 ? 1 : 2;
}

/** Returns the cost of one step, or `Infinity`. `cells[y][x]` is `{ price, isBlocked }`. */
function stepCosts(cells, question) {
  const { unitSize = 1, allowBlocked, from, to, moves, corners, diagonalCost } = question;
  const opened = { start: [from], goal: [to], both: [from, to] }[allowBlocked] ?? [];
  const covers = ([left, top], x, y) => x >= left && x < left + unitSize && y >= top && y < top + unitSize;
  const price = (left, top) => {
    let highest = 0;
    for (let y = top; y < top + unitSize; y++)
      for (let x = left; x < left + unitSize; x++) {
        const cell = cells[y]?.[x];
        const isOpen = cell && (!cell.isBlocked || opened.some((end) => end && covers(end, x, y)));
        highest = Math.max(highest, isOpen ? cell.price : Infinity);
      }
    return highest;
  };
  const length = ([x, y], [dx, dy]) => {
    if (Array.isArray(moves)) return moves.find((jump) => jump[0] === dx && jump[1] === dy)?.[2];
    if (moves)
      return Math.abs(Math.hypot(...vector(question, [x, y], [x + dx, y + dy])) - 1) < 1e-9 ? 1 : undefined;
    if (Math.abs(dx) + Math.abs(dy) === 1) return 1;
    const blocked = Number(price(x + dx, y) === Infinity) + Number(price(x, y + dy) === Infinity);
    const isAllowed =
      (corners || diagonalCost) && blocked <= ["none", "one", "any"].indexOf(corners ?? "none");
    return Math.abs(dx * dy) === 1 && isAllowed ? (diagonalCost ?? Math.SQRT2) : undefined;
  };
  const cost = (at, [x, y]) => {
    const steps = price(x, y) < Infinity ? length(at, [x - at[0], y - at[1]]) : undefined;
    return steps === undefined ? Infinity : steps * price(x, y);
  };
  return { cost, fits: (at) => price(...at) < Infinity };
}

/** The least cost from the start to each cell that can be reached. */
function referenceCosts(cells, question) {
  const { cost } = stepCosts(cells, question);
  const [costs, visited, queue] = [new Map(), new Set(), [{ at: question.from, total: 0 }]];
  while (queue.length) {
    const { at, total, heading } = queue.sort((one, other) => other.total - one.total).pop();
    const state = `${at} ${question.turnCost && heading?.map((part) => part.toFixed(3))}`;
    if (visited.has(state)) continue;
    visited.add(state);
    if (!costs.has(`${at}`)) costs.set(`${at}`, total);
    for (let index = 0; index < 25; index++) {
      const to = [at[0] + (index % 5) - 2, at[1] + Math.floor(index / 5) - 2];
      if (cost(at, to) === Infinity) continue;
      const onward = vector(question, at, to);
      const fee = turnsBetween(heading, onward) * (question.turnCost ?? 0);
      queue.push({ at: to, total: total + cost(at, to) + fee, heading: onward });
    }
  }
  return costs;
}

const pointsOf = (path) =>
  Array.from({ length: path.length / 2 }, (_, at) => [path[2 * at], path[2 * at + 1]]);

function assertRouteAddsUp(cells, question, answer, message) {
  const [{ cost }, points] = [stepCosts(cells, question), pointsOf(answer.path)];
  const vectors = points.slice(1).map((to, index) => vector(question, points[index], to));
  const turns = vectors.reduce((sum, onward, index) => sum + turnsBetween(vectors[index - 1], onward), 0);
  const total = vectors.reduce((sum, _, index) => sum + cost(points[index], points[index + 1]), 0);
  assert.deepEqual([points[0], answer.turns], [question.from, turns], message);
  assertClose(answer.cost, total + turns * (question.turnCost ?? 0), message);
}

function randomQuestion(point) {
  const moves = oneOf(
    {},
    { corners: oneOf("none", "one", "any") },
    { diagonalCost: oneOf(1, 1.2, 1.333, 1.5, 2, 3), corners: oneOf(undefined, "one", "any") },
    { moves: oneOf(...Object.keys(CENTRES)) },
    {
      moves: [
        [1, 0, 0.5],
        [-1, 0, 1],
        [0, 1, 1.25],
        [0, -1, 2],
        [2, 1, oneOf(1, 0.1)],
      ],
    },
  );
  return {
    from: point(),
    to: point(),
    ...moves,
    unitSize: CENTRES[moves.moves] ? undefined : oneOf(undefined, 1, 2, 3),
    allowBlocked: oneOf(undefined, "start", "goal", "both", "both"),
    turnCost: oneOf(undefined, undefined, undefined, 2, 0.3),
  };
}

function checkQuestion(maze, cells, question) {
  const message = JSON.stringify({
    question,
    cells: cells.map((row) => row.map((cell) => (cell.isBlocked ? "#" : cell.price)).join(" ")),
  });
  const { fits } = stepCosts(cells, question);
  if (!fits(question.from) || !fits(question.to))
    assert.throws(() => maze.solve(question), /blocked|does not fit/, message);
  if (!fits(question.from)) return;
  const costs = referenceCosts(cells, question);
  for (const algorithm of fits(question.to) ? [undefined, "dijkstra", "pareto"] : []) {
    const answer = maze.solve({ ...question, algorithm });
    assertClose(answer.cost, costs.get(`${question.to}`), `${algorithm} ${message}`);
    if (answer.found) assertRouteAddsUp(cells, question, answer, message);
  }
  // A wide unit is as near to a blocked goal as its nearest cell.
  const isGoalBlocked =
    cells[question.to[1]][question.to[0]].isBlocked && !["goal", "both"].includes(question.allowBlocked);
  const reach = isGoalBlocked ? (question.unitSize ?? 1) - 1 : 0;
  const nearestCell = (at) =>
    at.map((side, axis) => Math.max(side, Math.min(side + reach, question.to[axis])));
  const gap = (at) => Math.round(Math.hypot(...vector(question, nearestCell(at), question.to)) ** 2);
  const ends = [...costs].map(([at, cost]) => [gap(at.split(",").map(Number)), cost]);
  const [nearest] = ends.sort((one, other) => one[0] - other[0] || one[1] - other[1]);
  const approach = maze.approach(question);
  assert.deepEqual(
    [gap(pointsOf(approach.path).at(-1)), approach.arrived],
    [nearest[0], nearest[0] === 0],
    message,
  );
  assertClose(approach.cost, nearest[1], message);
  if (!question.turnCost && !["goal", "both"].includes(question.allowBlocked))
    checkFields(maze, cells, question, costs, message);
}

function checkFields(maze, cells, question, costs, message) {
  const { cost } = stepCosts(cells, question);
  // A second measure takes the question to the general search.
  for (const minimize of [["cost"], ["cost", "steps"]]) {
    const bound = oneOf(Infinity, 4.05);
    const { distance, direction } = maze.fieldFrom({ ...question, minimize }, bound);
    distance.forEach((value, index) => {
      const at = [index % maze.width, Math.floor(index / maze.width)];
      const expected = costs.get(`${at}`) ?? Infinity;
      if (Math.abs(expected - bound) < 1e-6) return;
      assertClose(value, expected > bound ? Infinity : expected, message);
      const back = [at[0] + direction[2 * index], at[1] + direction[2 * index + 1]];
      if (value < Infinity && `${at}` !== `${question.from}`)
        assertClose(costs.get(`${back}`) + cost(back, at), value, message);
    });
    if (question.allowBlocked || !stepCosts(cells, question).fits(question.to)) continue;
    const toGoal = maze.fieldTo({ ...question, minimize }).distance[
      question.from[1] * maze.width + question.from[0]
    ];
    assertClose(toGoal, costs.get(`${question.to}`) ?? Infinity, message);
  }
}

test("routes, approaches and distance maps match a plain Dijkstra while the maze is edited", () => {
  for (let round = 0; round < Number(process.env.ROUNDS ?? 250); round++) {
    const [width, height] = [2 + below(7), 2 + below(7)];
    const prices = oneOf([1], [1, 2, 9], [0.5, 1, 1.5], [10, 14, 300], [0, 1, 0.125, 2.3], [1 / 3, 1]);
    const tiles = Array.from({ length: height }, () =>
      Array.from({ length: width }, () => (next() < 0.1 ? -1 : below(prices.length))),
    );
    const cells = tiles.map((row) => row.map((tile) => ({ price: prices[tile] ?? 1, isBlocked: tile < 0 })));
    const maze = Maze.fromArray(tiles, { legend: { ...prices, "-1": "wall" } });
    const point = () => [below(width), below(height)];
    for (let turn = 0; turn < 8; turn++) {
      if (next() < 0.2) maze.prepare({ diagonal: next() < 0.5, unitSize: oneOf(1, 2) });
      checkQuestion(maze, cells, randomQuestion(point));
      const [x, y] = point();
      Object.assign(
        cells[y][x],
        oneOf({ isBlocked: true }, { isBlocked: false }, { price: oneOf(...prices, 0.25) }),
      );
      maze.setCell(x, y, { kind: cells[y][x].isBlocked ? "wall" : "open", price: cells[y][x].price });
    }
    const shown = cells.map((row, y) => row.map((_, x) => maze.getCell(x, y)));
    assert.deepEqual(
      shown,
      cells.map((row) => row.map(({ price, isBlocked }) => ({ kind: isBlocked ? "wall" : "open", price }))),
    );
  }
});

test("a wide unit does not straddle a wall between cells", () => {
  const drawing = (middle) =>
    Maze.parse(`+-+-+-+-+\n|S      |\n+ + + + +\n|   ${middle}   |\n+ + + + +\n|   |  G|\n+-+-+-+-+\n`);
  const trip = { from: [0, 1], to: [2, 1], unitSize: 2 };
  assert.deepEqual([...drawing(" ").solve(trip).path], [0, 1, 0, 0, 1, 0, 2, 0, 2, 1]);
  assert.equal(drawing("|").solve(trip).found, false);
  assert.equal(drawing("|").regions({ unitSize: 2 }).count, 2);
});

test("a wide unit touches the right and the bottom border with its far side", () => {
  const maze = Maze.parse("#####\n#....\n#....\n#####");
  assert.equal(maze.solve({ from: [1, 1], unitSize: 2, goal: "border" }).steps, 2);
  assert.equal(maze.regions({ unitSize: 2 }).countOnBorder, 1);
});

test("a goal that units surround is found to be sealed without a search of the maze", () => {
  for (const price of [1, 2]) {
    const maze = Maze.blank(300, 300);
    maze.setCell(1, 1, { price });
    for (const at of [
      [19, 20],
      [21, 20],
      [20, 19],
      [20, 21],
    ])
      maze.setBlocked(...at, true);
    const [answer, approach] = ["solve", "approach"].map((call) =>
      maze[call]({ from: [10, 10], to: [20, 20] }),
    );
    assert.deepEqual([answer.reason, approach.steps, approach.arrived], ["sealed", 18, false]);
    assert(answer.work.expanded + approach.work.expanded < 1000);
  }
});

test("the trade-offs of a short trip are the same in a large maze as in a small one", () => {
  const [small, large] = [64, 1024].map((side) => {
    const maze = Maze.blank(side, side);
    for (const at of [
      [32, 30],
      [30, 33],
      [33, 34],
    ])
      maze.setBlocked(...at, true);
    maze.setCell(35, 33, { kind: "rubble" });
    return maze
      .tradeoffs({ from: [30, 30], to: [35, 34] })
      .routes.map(({ steps, turns, doors }) => [steps, turns, doors]);
  });
  assert(small.length > 1);
  assert.deepEqual(large, small);
});

test("a portal is plain ground while its partner is blocked", () => {
  const maze = Maze.blank(6, 1);
  for (const x of [1, 4]) maze.setCell(x, 0, { kind: "portal A" });
  const steps = (blocked) => {
    maze.setBlocked(4, 0, blocked);
    return maze.solve({ from: [0, 0], to: [2, 0] }).steps;
  };
  assert.deepEqual([steps(true), steps(false)], [2, 3]);
  maze.setCell(4, 0, { kind: "wall" });
  maze.setCell(3, 0, { kind: "portal A" });
  assert.equal(maze.solve({ from: [0, 0], to: [3, 0] }).steps, 1);
});

test("the highest price can be paid beside the finest fee", () => {
  const maze = Maze.fromArray([[0, 1, 0]], { legend: { 0: "open", 1: 1_000_000 } });
  assert.equal(maze.solve({ from: [0, 0], to: [2, 0], diagonal: true, doorCost: 0.001 }).cost, 1_000_001);
});

test("no high price in a legend is mistaken for a fraction", () => {
  for (const price of [738_917, 900_000])
    assert.throws(() => Maze.fromArray([[0, 1]], { legend: { 0: 0.5, 1: price } }), /over 500,000/);
});

test("a fraction that has been overwritten no longer counts", () => {
  const maze = Maze.blank(3, 1);
  for (const price of [1 / 3, 1, 0.333, 2]) maze.setCell(1, 0, { price });
  assert.equal(maze.regions({ above: 1 }).largest, 1);
});

test("opening a long way round discards landmarks, and answers stay exact", () => {
  const maze = Maze.blank(400, 400);
  maze.setCell(1, 1, { price: 2 });
  for (let y = 0; y < 399; y++) maze.setBlocked(200, y, true);
  maze.prepare();
  maze.setBlocked(200, 5, false);
  assert.equal(maze.solve({ from: [0, 5], to: [399, 5] }).cost, 399);
});

test("asking from a blocked cell leaves the maze prepared", () => {
  const maze = Maze.fromArray(
    Array.from({ length: 40 }, (_, y) =>
      Array.from({ length: 40 }, (_, x) => Number(x % 8 === 4 && y % 9 > 1)),
    ),
  );
  assert(maze.prepare());
  assert.equal(maze.solve({ from: [4, 2], to: [39, 39], allowBlocked: "start" }).steps, 72);
  assert.equal(maze.solve({ from: [0, 0], to: [39, 39] }).algorithm, "subgoals");
});

test("a text's legend takes fractions, and a range counts up from one", () => {
  const maze = Maze.parse("S~abG", { legend: { "~": 0.5, "a-b": 1.25 } });
  assert.equal(maze.solve().cost, 0.5 + 1.25 + 2.25 + 1);
});

test("what cannot be answered exactly is refused, and changes nothing", () => {
  const maze = Maze.fromArray([[0, 1, 2]], { legend: { 0: "start", 1: 5000, 2: "goal" } });
  assert.throws(() => maze.setCell(0, 0, { kind: "wall", price: Math.PI }), /no common denominator/);
  assert.throws(() => maze.setCell(0, 0, { price: 0.001 }), /no price may be over 1,000\./);
  assert.throws(() => maze.setCell(0, 0, { kind: "lava", price: 2 }), /lava/);
  assert.deepEqual([maze.getCell(0, 0), maze.solve().cost], [{ kind: "open", price: 1 }, 5001]);
  maze.setCell(0, 0, { price: 0.5 });
  for (const [question, message] of [
    [{ climb: 1 }, /all whole/],
    [{ diagonalCost: 0.5 }, /from 1 to 1,000/],
    [{ diagonalCost: 1.5, diagonal: false }, /diagonalCost/],
    [{ diagonalCost: 1.5, moves: "four" }, /“moves” and “diagonalCost”/],
    [{ turnCost: -1 }, /must be a number from 0/],
    [{ moves: "hex" }, /hex-axial/],
    [{ moves: "hex-axial", diagonal: true }, /diagonal/],
    [{ moves: "hex-axial", maxWest: 1 }, /maxWest/],
    [{ moves: "hex-axial", unitSize: 2 }, /unitSize/],
    [{ unitSize: 0 }, /unitSize/],
    [{ unitSize: 2 }, /2×2 cells does not fit at the start/],
    [{ allowBlocked: true }, /start, goal, or both/],
  ])
    assert.throws(() => maze.solve({ from: [0, 0], ...question }), message);
  assert.throws(() => maze.regions({ moves: "hex-axial" }), /moves/);
  maze.setCell(1, 0, { kind: "rubble" });
  assert.throws(() => maze.solve({ unitSize: 2 }), /“unitSize” cannot be used in a maze with special cells/);
});

test("many searches of a maze with prices make later ones cheaper, and they stay exact through edits", () => {
  const side = 96;
  const tiles = Uint8Array.from({ length: side * side }, () => 1 + below(9));
  const maze = Maze.fromArray(tiles, { width: side, legend: { "1-9": "price" } });
  const corners = { from: [3, 3], to: [90, 80] };
  const before = maze.solve(corners).work.expanded;
  for (let trip = 0; trip < 400; trip++) {
    const question = { from: [below(side), below(side)], to: [below(side), below(side)] };
    maze.setCell(below(side), below(side), { price: 1 + below(9) });
    assert.equal(maze.solve(question).cost, maze.solve({ ...question, algorithm: "dijkstra" }).cost);
  }
  assert(maze.solve(corners).work.expanded < before / 2);
});
