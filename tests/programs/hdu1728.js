// A solution to HDU 1728 with the bug that its argument names. "none" and "otherWay" are correct.

import { readFileSync, writeSync } from "node:fs";

const bug = process.argv[2];
const words = readFileSync(0, "utf8").split(/\s+/).values();
const number = () => Number(words.next().value);
const MOVES = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
const stale = new Set();

/** Round k visits every cell that can be reached with k turns. */
function byLines(open, start, goal, limit) {
  const seen = new Set([`${start}`]);
  let front = [start];
  for (let turns = 0; turns <= limit; turns += 1) {
    const next = [];
    for (const [x, y] of front) {
      for (const [dx, dy] of MOVES) {
        for (let at = [x + dx, y + dy]; open(...at); at = [at[0] + dx, at[1] + dy]) {
          if (!seen.has(`${at}`)) next.push(at);
          seen.add(`${at}`);
        }
      }
    }
    front = next;
  }
  return seen.has(`${goal}`);
}

function byStates(open, start, goal, limit) {
  const best = new Map();
  const queue = [[...start, -1, 0]];
  for (const [x, y, heading, turns] of queue) {
    if (x === goal[0] && y === goal[1] && (heading >= 0 || bug !== "sameCell")) return true;
    for (const [way, [dx, dy]] of MOVES.entries()) {
      const next = [x + dx, y + dy, way, turns + Number(heading >= 0 && heading !== way)];
      const key = (next[0] * 128 + next[1]) * 4 + (bug === "ties" ? 0 : way);
      if (!open(next[0], next[1]) || next[3] > limit || next[3] >= best.get(key)) continue;
      best.set(key, next[3]);
      queue.push(next);
    }
  }
  return false;
}

const cases = number();
if (bug === "slowBatch" && cases > 50) while (true);
while (bug === "flood")
  process.stdout.write("yes\n".repeat(1000)) ||
    (await new Promise((done) => process.stdout.once("drain", done)));
for (let index = 0; index < cases; index += 1) {
  const [height, width] = [number(), number()];
  const rows = Array.from({ length: height }, () => words.next().value);
  const limit = number() - Number(bug === "limit");
  const ends = [
    [number() - 1, number() - 1],
    [number() - 1, number() - 1],
  ];
  if (bug === "swapped") for (const end of ends) end.reverse();
  if (bug === "crash" && height > width) throw new Error("Out of bounds");
  if (bug === "hang" && height === 1) while (true);
  if (bug === "leftover")
    for (const [y, row] of rows.entries())
      for (const { index: x } of row.matchAll(/\*/g)) stale.add(`${x},${y}`);
  const reach = bug === "largest" ? 99 : 100;
  const open = (x, y) =>
    rows[y]?.[x] === "." &&
    x < reach &&
    y < reach &&
    !(stale.size && stale.has(`${x},${y}`)) &&
    !(bug === "oneRow" && height === 1);
  writeSync(1, (bug === "otherWay" ? byLines : byStates)(open, ...ends, limit) ? "yes\n" : "no\n");
}
