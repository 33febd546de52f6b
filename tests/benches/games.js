// Mazelab against a hand-written A* and other libraries on the work that games have: prices, edits and short trips.

import assert from "node:assert/strict";
import init, { Maze } from "mazelab";
import { handwritten } from "./handwritten.js";
import {
  formatNumber,
  geometricMean,
  heading,
  medianTime,
  percentile,
  random,
  row,
  time,
} from "./measure.js";
import { PRICED_PEERS } from "./priced-peers.js";

await init();
const next = random(Number(process.env.SEED ?? 11));
const below = (count) => Math.floor(next() * count);
const RULES = { four: {}, eight: { diagonal: true }, knight: { moves: "knight" } };
const PATCH = 16;

const mazeOf = ({ prices, side }) =>
  Maze.fromArray(prices, { width: side, legend: { 0: "wall", "1-9": "price" } });

/** A tenth of the cells are walls. The others have a price from 1 to 9, or 1 if the kind is `plain`. */
function mapOf(kind, side) {
  const patches = Array.from({ length: side * side }, () => 1 + below(9));
  const patchOf = (cell) => Math.floor(cell / side / PATCH) * side + Math.floor((cell % side) / PATCH);
  const priceOf = (cell) => ({ plain: 1, random: patches[cell], patches: patches[patchOf(cell)] })[kind];
  const prices = Uint8Array.from(patches, (_, cell) => (next() < 0.1 ? 0 : priceOf(cell)));
  function set(x, y, price) {
    prices[y * side + x] = price;
    this.maze.setCell(x, y, price ? { kind: "open", price } : { kind: "wall" });
  }
  return {
    prices,
    side,
    maze: mazeOf({ prices, side }),
    set,
    isOpen: ([x, y]) => x < side && y < side && prices[y * side + x] > 0,
  };
}

/** With `reach`, each goal is that many rows plus columns from its start. */
function trips({ maze, side, isOpen }, moves, count, reach) {
  const found = [];
  while (found.length < count) {
    const [from, across] = [[below(side), below(side)], below(reach + 1)];
    const to = reach ? [from[0] + across, from[1] + reach - across] : [below(side), below(side)];
    const trip = { from, to, ...RULES[moves] };
    if (isOpen(from) && isOpen(to) && maze.solve(trip).found) found.push(trip);
  }
  return found;
}

const microseconds = (list, each) =>
  (1000 * medianTime(() => time(() => list.forEach(each)), 250)) / list.length;

/** Returns the microseconds for each trip of Mazelab and of the hand-written search. Their costs must agree. */
function race(map, moves, list, edit = () => {}) {
  const theirs = handwritten(map, moves);
  for (const trip of list) assert(Math.abs((map.maze.solve(trip).cost ?? -1) - (theirs(trip) ?? -1)) < 1e-6);
  const ours = (trip) => edit() ?? map.maze.solve(trip);
  return [microseconds(list, ours), microseconds(list, theirs)];
}

/** Each pass has a new maze, and too few trips for the library to begin preparing it. */
function unpreparedMicroseconds(map, list) {
  const pass = () => {
    const maze = mazeOf(map);
    const milliseconds = time(() => list.forEach((trip) => void maze.solve(trip)));
    maze.free();
    return milliseconds;
  };
  return (1000 * medianTime(pass, 500)) / list.length;
}

heading("Long trips", "Moves", "Hand-written, µs", "Times faster", "After prepare()", "prepare(), ms");
const ratios = [];
for (const side of [256, 1024])
  for (const kind of ["random", "patches"])
    for (const moves of ["four", "eight"]) {
      const map = mapOf(kind, side);
      const list = trips(map, moves, side > 256 ? 6 : 14);
      const preparing = time(() => map.maze.prepare(RULES[moves]));
      const [prepared, theirs] = race(map, moves, list);
      ratios.push([theirs / unpreparedMicroseconds(map, list), theirs / prepared]);
      row(`${kind} ${side}²`, moves, theirs, ...ratios.at(-1), preparing);
      map.maze.free();
    }
row("Mean", "", "", ...[0, 1].map((column) => geometricMean(ratios.map((both) => both[column]))), "");

heading("Long trips in four directions, times faster", ...Object.keys(PRICED_PEERS));
for (const kind of ["random", "patches"]) {
  const map = mapOf(kind, 256);
  const list = trips(map, "four", 14);
  const ours = unpreparedMicroseconds(map, list);
  const ratio = (peer) => {
    const theirs = peer(map);
    const wrong = list.filter((trip) => theirs(trip) !== map.maze.solve(trip).cost).length;
    return `${formatNumber(microseconds(list, theirs) / ours)}${wrong ? ` (${wrong} routes cost more)` : ""}`;
  };
  row(`${kind} 256²`, ...Object.values(PRICED_PEERS).map(ratio));
}

heading("Other work", "Moves", "Mazelab, µs", "Hand-written, µs");
for (const kind of ["plain", "random"]) {
  const map = mapOf(kind, 1024);
  map.set(0, 0, 1);
  const edit = () => {
    map.maze.setBlocked(0, 0, true);
    map.maze.setBlocked(0, 0, false);
  };
  for (const moves of Object.keys(RULES))
    row(
      `8 cells after two edits, ${kind} 1024²`,
      moves,
      ...race(map, moves, trips(map, moves, 500, 8), edit),
    );
  row(`Long trips, ${kind} 1024²`, "knight", ...race(map, "knight", trips(map, "knight", 6)));
  for (const side of [5, 16]) {
    const small = mapOf(kind, side);
    row(`${kind} ${side}²`, "four", ...race(small, "four", trips(small, "four", 500)));
  }
}

const walled = mapOf("random", 256);
const list = trips(walled, "four", 200);
const frame = () => {
  for (let edit = 0; edit < 20; edit++) {
    const at = [below(256), below(256)];
    if (walled.isOpen(at)) walled.set(...at, 1 + below(9));
  }
  for (const trip of list) walled.maze.solve(trip);
};
walled.maze = mazeOf(walled);
const frames = Array.from({ length: 300 }, () => 1000 * time(frame));
row("The first frame of 200 units and 20 edits, random 256²", "four", frames[0], "");
for (const [name, share] of Object.entries({ median: 0.5, slowest: 1 }))
  row(`The ${name} of frames 6 to 300`, "four", percentile(frames.slice(5), share), "");
for (let y = 0; y < 256; y++) walled.set(128, y, 0);
const sealed = list.filter(({ from, to }) => from[0] < 128 && to[0] > 128);
row("A sealed goal, asked again, random 256²", "four", ...race(walled, "four", sealed));

heading("Local work, µs", "64²", "4096²");
const mazes = [64, 4096].map((side) => Maze.blank(side, side));
for (const maze of mazes) maze.setBlocked(34, 30, true);
const fields = new Map();
for (const [name, work] of Object.entries({
  "`approach` to a wall 4 cells away": (maze) =>
    maze.approach({ from: [30, 30], to: [34, 30], diagonal: true }),
  "`fieldFrom` up to 5, reusing its arrays": (maze) =>
    fields.set(maze, maze.fieldFrom({ from: [30, 30] }, 5, fields.get(maze))),
  "A short knight's trip": (maze) => maze.solve({ from: [30, 30], to: [35, 34], moves: "knight" }),
}))
  row(name, ...mazes.map((maze) => microseconds(Array(100).fill(maze), work)));
