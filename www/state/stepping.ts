// Steps through the timeline by one expansion, or by one event of one search.

import { batch } from "@preact/signals";
import { isPaired, type Lane, lanes } from "./lanes.ts";
import { carving, nudges, position, seek } from "./timeline.ts";
import { workspace } from "./workspace.ts";

export function stepExpansion(way: 1 | -1) {
  const [lane, now] = [lanes[0], position.value];
  // A trace of the user's program advances one line at a time.
  if (isPaired.value || carving.value || workspace.value) return seek(now + way);
  seek(lane.stepAfter(way > 0 ? lane.expansionsTo(now + 1) : Math.max(0, lane.expansionsTo(now) - 1)));
}

export function seekStep(lane: Lane, wanted: number) {
  if (!isPaired.value) return seek(wanted);
  const step = Math.max(0, Math.min(lane.length.value, wanted));
  if (step === lane.step.value) return;
  batch(() => {
    seek(lane.expansionsTo(step));
    nudges.value = nudges.value.with(lane.index, step - lane.stepAfter(position.value)) as [number, number];
  });
}

export const stepOnce = (lane: Lane, way: 1 | -1) => seekStep(lane, lane.step.value + way);
