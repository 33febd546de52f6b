// Packs (compresses) the current test case into the bytes of a link. A large maze is packed in a worker.

import { createRunner } from "../engine/modules.ts";
import { active, area, lesson, viewAt, walking } from "./document.ts";
import { inspecting } from "./inspecting.ts";
import { pausedStep } from "./timeline.ts";
import { workspace } from "./workspace.ts";

const MAX_CELLS_ON_MAIN_THREAD = 90_000;

export const isQuickToPack = () => area() <= MAX_CELLS_ON_MAIN_THREAD;

export async function packInWorker(snapshot: Uint8Array, signal?: AbortSignal) {
  const runner = createRunner();
  signal?.addEventListener("abort", () => runner.stop());
  try {
    return await runner.run("pack", snapshot, undefined, [snapshot.buffer as ArrayBuffer]);
  } finally {
    runner.stop();
  }
}

/** What the user is looking at, such as the paused step. */
const shownView = () => ({
  // In the checker the timeline has the steps of the user's program, which a link does not hold.
  ...viewAt(workspace.peek() ? undefined : pausedStep.peek()),
  lesson: lesson.peek(),
  inspect: inspecting.peek() && !walking.peek() && !workspace.peek(),
});

export const packShown = () => active.puzzle.packAs(shownView());

export async function packToShare() {
  return isQuickToPack() ? packShown() : packInWorker(active.puzzle.snapshotAs(shownView()));
}
