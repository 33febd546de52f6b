// A solution to POJ 2049 with the bug that its argument names. "none" and "otherWay" are correct.

import { readFileSync } from "node:fs";

const bug = process.argv[2];
const numbers = readFileSync(0, "utf8").trim().split(/\s+/).map(Number).values();
const take = (count) => Array.from({ length: count }, () => numbers.next().value);
const WALL = 1e9;
const edges = new Map();
const key = (x, y, alongY) => (x * 256 + y) * 2 + alongY;

/** Searches from Nemo to the border at 0, `right` or `top`. "otherWay" searches from the origin to Nemo. */
function fewestDoors([x, y], right, top) {
  const inward = bug === "otherWay";
  const best = new Map([[inward ? 0 : key(x, y, 0), 0]]);
  const queue = [inward ? [0, 0] : [x, y]];
  let answer = WALL;
  for (const [cx, cy] of queue) {
    const doors = best.get(key(cx, cy, 0));
    if (inward ? cx === x && cy === y : cx === 0 || cy === 0 || cx >= right || cy >= top) {
      if (bug === "shortest") return doors;
      answer = Math.min(answer, doors);
      continue;
    }
    for (const [nx, ny, edge] of [
      [cx + 1, cy, key(cx + 1, cy, 1)],
      [cx - 1, cy, key(cx, cy, 1)],
      [cx, cy + 1, key(cx, cy + 1, 0)],
      [cx, cy - 1, key(cx, cy, 0)],
    ]) {
      const total = doors + (edges.get(edge) ?? 0);
      if (nx < 0 || ny < 0 || nx > right || ny > top || total >= (best.get(key(nx, ny, 0)) ?? WALL)) continue;
      best.set(key(nx, ny, 0), total);
      queue.push([nx, ny]);
    }
  }
  return answer;
}

for (let [walls, doors] = take(2); walls >= 0; [walls, doors] = take(2)) {
  if (bug !== "leftover") edges.clear();
  let [right, top] = [0, 0];
  for (let index = 0; index < walls + doors; index += 1) {
    const [x, y, alongY, length = 1] = take(index < walls ? 4 : 3);
    for (let step = 0; step < length; step += 1)
      edges.set(alongY ? key(x, y + step, 1) : key(x + step, y, 0), index < walls ? WALL : 1);
    [right, top] = [Math.max(right, x + length * (1 - alongY)), Math.max(top, y + length * alongY)];
  }
  if (bug === "square") top = right;
  if (bug === "largest") [right, top] = [Math.min(right, 190), Math.min(top, 190)];
  const [x, y] = take(2).map(Math.floor);
  // The statement promises that this never happens.
  if (x < 0 || y < 0) throw new Error("Nemo's position is negative");
  if (bug === "far" && Math.max(x, y) > 1000) throw new Error("Out of bounds");
  const answer = x > right || y > top ? 0 : fewestDoors([x, y], right, top);
  console.log(String(answer < WALL ? answer : bug === "sealed" ? 0 : -1));
}
