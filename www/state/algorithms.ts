// Choosing how to search.

import { batch } from "@preact/signals";
import { type Algorithm, type Fit, names } from "#core";
import { showsHeat } from "../canvas/scene.ts";
import { held, question, revision } from "./document.ts";
import { ask } from "./editing.ts";
import { solve } from "./solving.ts";

/** The ones that come back to a cell, which is what there is to see in them. */
const REVISITING: Algorithm[] = ["requeue-bfs", "relaxing-dfs", "spfa", "bellman-ford"];

export function currentFits(): Fit[] {
  void revision.value;
  try {
    return held.puzzle.fits(question.value);
  } catch {
    // With no ends yet, nothing rules an algorithm out.
    return names().algorithms.map((algorithm) => ({ algorithm, grade: undefined, misfit: undefined }));
  }
}

export function chooseAlgorithm(algorithm: Algorithm) {
  batch(() => {
    ask({ algorithm });
    solve();
  });
}

export function matchHeatTo(algorithm: Algorithm | undefined) {
  showsHeat.value = REVISITING.includes(algorithm ?? "auto");
}
