// Choosing how to search.

import { batch } from "@preact/signals";
import { type Algorithm, type Fit, names } from "#core";
import { showsHeat } from "../canvas/scene.ts";
import { held, revision } from "./document.ts";
import { ask } from "./editing.ts";
import { solve } from "./solving.ts";

export function currentFits(): Fit[] {
  void revision.value;
  try {
    return held.puzzle.fits({});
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
  showsHeat.value = names().revisiting.includes(algorithm ?? "auto");
}
