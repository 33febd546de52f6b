// The fast path for the most common questions, which passes plain numbers to and from wasm and so avoids
// serializing objects.

import { algorithmNames, type RawMaze } from "#library";
import { requireLoadedMemory } from "./load.ts";
import type { Answer, Question } from "./types.ts";

const MEASURES = ["steps", "turns", "doors", "cost"];
const NOT_GIVEN = -1;
/** Each name's index is its code. The codes 0 and 1 come from `diagonal`. */
const MOVES: unknown[] = [
  false,
  true,
  "knight",
  "hex-axial",
  "hex-odd-r",
  "hex-even-r",
  "hex-odd-q",
  "hex-even-q",
];
const ALLOW_BLOCKED: unknown[] = ["none", "start", "goal", "both"];

let algorithms: string[] = [];
/** These two arrays are views of the whole wasm memory. */
let floats = new Float64Array(0);
let integers = new Uint32Array(0);

/** True for a whole number from 0 to 65,535. */
const isCoordinate = (value: unknown) => typeof value === "number" && (value & 0xffff) === value;
const isPoint = (value: unknown): value is [number, number] =>
  Array.isArray(value) && value.length === 2 && isCoordinate(value[0]) && isCoordinate(value[1]);

/**
 * Answers a question that sets only `from`, `to`, either `diagonal` or named jumps, one measure to minimize,
 * `unitSize` and `allowBlocked`. Returns undefined if the fast path cannot answer, as for any other question or an invalid one.
 */
export function quickAnswer(maze: RawMaze, question: Question): Answer | undefined {
  if (question?.constructor !== Object) return;
  let fromX = NOT_GIVEN;
  let fromY = NOT_GIVEN;
  let toX = NOT_GIVEN;
  let toY = NOT_GIVEN;
  let minimize = NOT_GIVEN;
  let moves = NOT_GIVEN;
  let unitSize = 1;
  let allowBlocked = 0;
  for (const name in question) {
    const value: unknown = question[name as keyof Question];
    if (name === "from" && isPoint(value)) {
      fromX = value[0];
      fromY = value[1];
    } else if (name === "to" && isPoint(value)) {
      toX = value[0];
      toY = value[1];
    } else if (
      name === "minimize" &&
      Array.isArray(value) &&
      value.length === 1 &&
      MEASURES.includes(value[0])
    ) {
      minimize = MEASURES.indexOf(value[0]);
    } else if (name === "diagonal" && typeof value === "boolean" && moves === NOT_GIVEN) {
      moves = Number(value);
    } else if (name === "moves" && MOVES.indexOf(value) > 1 && moves === NOT_GIVEN) {
      moves = MOVES.indexOf(value);
    } else if (name === "unitSize" && isCoordinate(value)) {
      unitSize = value as number;
    } else if (name === "allowBlocked" && ALLOW_BLOCKED.includes(value)) {
      allowBlocked = ALLOW_BLOCKED.indexOf(value);
    } else if (value !== undefined) return;
  }
  const address = maze.quick(fromX, fromY, toX, toY, minimize, moves, 4 * unitSize + allowBlocked);
  return address ? readAnswer(address / Float64Array.BYTES_PER_ELEMENT) : undefined;
}

/**
 * Reads the nine floats that start at `floats[base]`. They are the path's address, steps, turns, doors, cost,
 * the algorithm's index, and the numbers of searches, states queued and states expanded.
 */
function readAnswer(base: number): Answer {
  // A typed array over wasm memory becomes empty when the memory grows, so it must be made again.
  if (!floats.length) {
    algorithms = algorithmNames();
    floats = new Float64Array(requireLoadedMemory().buffer);
    integers = new Uint32Array(floats.buffer);
  }
  const read = (offset: number) => floats[base + offset] as number;
  // The path's address is 0 if there is no route.
  const pathStart = read(0) / Uint32Array.BYTES_PER_ELEMENT;
  const steps = read(1);
  // A path has one more cell than it has steps, and each cell has an x and a y.
  const path = integers.slice(pathStart, pathStart && pathStart + 2 * steps + 2);
  const algorithm = algorithms[read(5)] as string;
  const work = { searches: read(6), queued: read(7), expanded: read(8) };
  if (!pathStart) return { found: false, reason: "sealed", needs: [], algorithm, exact: true, work };
  return {
    found: true,
    steps,
    turns: read(2),
    doors: read(3),
    cost: read(4),
    path,
    pickups: [],
    algorithm,
    exact: true,
    work,
  };
}
