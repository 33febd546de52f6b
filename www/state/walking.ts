// Walking mode, in which the user solves the maze. The wasm module lists the legal moves, and this file holds
// the moves taken.

import { signal } from "@preact/signals";
import type { ChoiceData, Point } from "#tools";
import { walk } from "../canvas/scene.ts";
import { scrollToCell } from "../canvas/viewport.ts";
import { createRunner } from "../engine/modules.ts";
import { Cancelled } from "../engine/runner.ts";
import { active } from "./document.ts";
import { keepWalk, keptWalk } from "./walk-mode.ts";

/** The cosine of the largest allowed angle between a swipe and the move that it selects. */
const MIN_ALIGNMENT = 0.8;

export const movesTaken = signal<ChoiceData[]>([]);
export const hintsUsed = signal(0);
/**
 * Why the last input did not move: the way was blocked, or no hint exists because the goal is out of reach.
 */
export const remark = signal<"blocked" | "unreachable" | undefined>(undefined);
export const walkFailure = signal<unknown>(undefined);

let runner: ReturnType<typeof createRunner> | undefined;
let start: Point | undefined;
/** Inputs are queued, so that no fast key press is lost. */
let queue: Promise<unknown> = Promise.resolve();

/** The step is skipped if its walk has ended by the time that its turn comes. */
function enqueue(step: () => unknown) {
  const walkRunner = runner;
  queue = queue
    .then(() => walkRunner && walkRunner === runner && step())
    .catch((thrown) => {
      if (!(thrown instanceof Cancelled)) walkFailure.value = thrown;
    });
}

/** Has the worker replay `moves` from the start, and shows where they lead. */
async function show(moves: ChoiceData[], wantsHint = false) {
  const next = await runner?.run("walk", { start, taken: moves, wantsHint });
  walk.value = next;
  movesTaken.value = moves;
  keepWalk({ start, moves, hintsUsed: hintsUsed.value });
  walkFailure.value = undefined;
  remark.value = wantsHint && !next?.hint ? "unreachable" : undefined;
  const [x = 0, y = 0] = next?.route.path.slice(-2) ?? [];
  scrollToCell(x + 0.5, y + 0.5);
}

/** Returns a function that ends the walk. */
export function beginWalk() {
  const walkRunner = createRunner();
  const snapshot = active.puzzle.snapshot();
  runner = walkRunner;
  const kept = keptWalk();
  start = kept.start;
  hintsUsed.value = kept.hintsUsed;
  walkFailure.value = undefined;
  enqueue(() => walkRunner.run("setMaze", snapshot).then(() => show(kept.moves)));
  return () => {
    walkRunner.stop();
    runner = walk.value = undefined;
  };
}

/** `pick` is called after earlier inputs are handled, with the moves that are legal then. */
export function move(pick: (choices: ChoiceData[]) => ChoiceData | undefined) {
  enqueue(() => {
    const choice = pick(walk.value?.choices ?? []);
    if (choice) return show([...movesTaken.value, choice]);
    if (!walk.value?.finish) remark.value = "blocked";
  });
}

/** Takes the move closest to this direction. On a tie it takes the shortest. */
export function moveToward(dx: number, dy: number, dz = 0) {
  const size = ({ delta }: ChoiceData) => Math.hypot(...delta);
  // The cosine of the angle between the move and the direction. It is rounded, so that parallel moves tie.
  const alignment = (choice: ChoiceData) => {
    const [x, y, z] = choice.delta;
    return Math.round((1000 * (x * dx + y * dy + z * dz)) / size(choice) / Math.hypot(dx, dy, dz)) / 1000;
  };
  move((choices) =>
    choices
      .filter((one) => alignment(one) >= MIN_ALIGNMENT)
      .sort(
        (one, other) =>
          alignment(other) - alignment(one) || size(one) - size(other) || one.steps - other.steps,
      )
      .at(0),
  );
}

/** Handles a tap: makes the move that enters the cell, or begins again there if it is another start. */
export function moveTo(cell: Point) {
  const isThere = (other: Point) => other.join() === cell.join();
  if (!walk.value?.otherStarts.some(isThere))
    return move((choices) => choices.find(({ entered }) => isThere(entered)));
  enqueue(() => {
    start = cell;
    return show([]);
  });
}

export const undoMove = () => enqueue(() => show(movesTaken.value.slice(0, -1)));

export const restart = () =>
  enqueue(() => {
    hintsUsed.value = 0;
    return show([]);
  });

export const askHint = () =>
  enqueue(() => {
    // Asking again for the hint that is already shown does not count.
    hintsUsed.value += Number(!walk.value?.hint);
    return show(movesTaken.value, true);
  });
