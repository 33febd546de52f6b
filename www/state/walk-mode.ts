// Enters and leaves walking mode. The tab keeps the walk, so that it goes on after a reload.

import { batch } from "@preact/signals";
import type { ChoiceData, Point } from "#tools";
import { readText, writeText } from "../storage/web-storage.ts";
import { caseKey, selectedTradeoff, walking } from "./document.ts";
import { comparison } from "./panes.ts";
import { autoSolve, solve } from "./solving.ts";
import { generationSteps } from "./timeline.ts";

interface KeptWalk {
  /** The `caseKey` of what was walked. */
  key: string;
  /** Whether the answer was on screen before the walk. A link that opens ready to walk hides it only meanwhile. */
  wasSolved: boolean;
  start?: Point;
  moves: ChoiceData[];
  hintsUsed: number;
}

/** The walk of the maze on screen. It has no moves if this tab has not walked that maze. */
export function keptWalk(): KeptWalk {
  const key = caseKey();
  const kept: KeptWalk | null = JSON.parse(readText("sessionStorage", "walk") ?? "null");
  return kept?.key === key ? kept : { key, wasSolved: true, moves: [], hintsUsed: 0 };
}

export const keepWalk = (changes: Partial<KeptWalk>) =>
  writeText("sessionStorage", "walk", JSON.stringify({ ...keptWalk(), ...changes }));

export function startWalking() {
  keepWalk({ wasSolved: autoSolve.value, start: undefined, moves: [], hintsUsed: 0 });
  batch(() => {
    walking.value = true;
    autoSolve.value = false;
    selectedTradeoff.value = comparison.value = generationSteps.value = undefined;
  });
}

export function stopWalking() {
  const { wasSolved } = keptWalk();
  writeText("sessionStorage", "walk", "");
  batch(() => {
    walking.value = false;
    if (wasSolved) solve("end");
  });
}
