// The current case as the bytes of a link.

import { coreRunner } from "../engine/modules.ts";
import { area, asShown } from "./document.ts";
import { pausedStep } from "./timeline.ts";

const MOST_CELLS_AT_ONCE = 90_000;

export const isQuickToPack = () => area() <= MOST_CELLS_AT_ONCE;

export async function packInWorker(snapshot: Uint8Array, stopping?: AbortSignal) {
  const runner = coreRunner();
  stopping?.addEventListener("abort", () => runner.stop());
  try {
    return await runner.run("pack", snapshot, undefined, [snapshot.buffer as ArrayBuffer]);
  } finally {
    runner.stop();
  }
}

export const packShown = () => asShown((puzzle) => puzzle.pack(), pausedStep.peek());

export async function packToShare() {
  return isQuickToPack()
    ? packShown()
    : packInWorker(asShown((puzzle) => puzzle.snapshot(), pausedStep.peek()));
}
