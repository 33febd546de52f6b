// Steps through the timeline by one expansion, or by one event of one search.

import { batch } from "@preact/signals";
import { isSideBySide, type Pane, panes } from "./panes.ts";
import { generationSteps, position, seek, stepOffsets } from "./timeline.ts";
import { workspace } from "./workspace.ts";

export function stepExpansion(direction: 1 | -1) {
  const [pane, now] = [panes[0], position.value];
  // A trace of the user's program advances one line at a time.
  if (isSideBySide.value || generationSteps.value || workspace.value) return seek(now + direction);
  seek(pane.stepAfter(direction > 0 ? pane.expansionsTo(now + 1) : Math.max(0, pane.expansionsTo(now) - 1)));
}

export function seekStep(pane: Pane, wanted: number) {
  if (!isSideBySide.value) return seek(wanted);
  const step = Math.max(0, Math.min(pane.length.value, wanted));
  if (step === pane.step.value) return;
  batch(() => {
    seek(pane.expansionsTo(step));
    stepOffsets.value = stepOffsets.value.with(pane.index, step - pane.stepAfter(position.value)) as [
      number,
      number,
    ];
  });
}

export const stepOnce = (pane: Pane, direction: 1 | -1) => seekStep(pane, pane.step.value + direction);
