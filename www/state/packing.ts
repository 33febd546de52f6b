// Packs the current test case into the bytes of a link. A large maze is packed in a worker.

import { toolsRunner } from "../engine/modules.ts";
import { area, held, viewAt } from "./document.ts";
import { pausedStep } from "./timeline.ts";

const MAX_CELLS_AT_ONCE = 90_000;

export const isQuickToPack = () => area() <= MAX_CELLS_AT_ONCE;

export async function packInWorker(snapshot: Uint8Array, stopping?: AbortSignal) {
  const runner = toolsRunner();
  stopping?.addEventListener("abort", () => runner.stop());
  try {
    return await runner.run("pack", snapshot, undefined, [snapshot.buffer as ArrayBuffer]);
  } finally {
    runner.stop();
  }
}

export const packShown = () => held.puzzle.packAs(viewAt(pausedStep.peek()));

export async function packToShare() {
  return isQuickToPack() ? packShown() : packInWorker(held.puzzle.snapshotAs(viewAt(pausedStep.peek())));
}
