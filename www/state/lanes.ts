// The searches on show: one, or two side by side.

import { computed, signal } from "@preact/signals";
import type { Comparison, Painter, Recording } from "#page";
import type { SearchJobs } from "../engine/search-jobs.ts";
import { carving, nudges, position } from "./timeline.ts";

export type Result = ReturnType<SearchJobs["solve"]>;
export type Strategy = Omit<Comparison, "nudges">;

export const rival = signal<Strategy | undefined>(undefined);
/** Whether the timeline counts expansions, so that two searches keep pace. Otherwise it counts single steps. */
export const isPaired = computed(() => rival.value !== undefined && !carving.value);

/** What one canvas shows. */
export class Lane {
  readonly index: 0 | 1;
  result = signal<Result | undefined>(undefined);
  recording = signal<Recording | undefined>(undefined);
  /** Its painter, set anew with each trace, for the inspector. */
  replay = signal<{ painter: Painter } | undefined>(undefined);
  length = computed(() => this.recording.value?.trace?.length ?? 0);
  expansions = computed(() => {
    const { trace, counters } = this.recording.value ?? {};
    return Math.max(trace?.stops.length ?? 0, counters?.expanded ?? 0);
  });
  /** In single steps. */
  step = computed(() =>
    isPaired.value ? this.stepAfter(position.value) + nudges.value[this.index] : position.value,
  );

  constructor(index: 0 | 1) {
    this.index = index;
  }

  /** Where so many expansions are over. Past the details of a trace, they are taken to be of one length. */
  stepAfter(expansions: number) {
    const { stops = new Uint32Array(), length = 0 } = this.recording.value?.trace ?? {};
    if (expansions <= stops.length) return stops[expansions - 1] ?? 0;
    const [last, left] = [stops.at(-1) ?? 0, Math.max(1, this.expansions.value - stops.length)];
    return Math.round(last + (length - last) * Math.min(1, (expansions - stops.length) / left));
  }

  /** The fewest expansions that take the search to a step. */
  expansionsTo(step: number) {
    let [least, most] = [0, this.expansions.value];
    while (least < most) {
      const middle = (least + most) >> 1;
      if (this.stepAfter(middle) < step) least = middle + 1;
      else most = middle;
    }
    return least;
  }
}

export const lanes = [new Lane(0), new Lane(1)] as const;
/** The one that was last pressed, and the one under the pointer. */
export const chosenLane = signal<Lane>(lanes[0]);
export const pointedLane = signal<Lane | undefined>(undefined);
export const inspectedLane = () => (rival.value ? (pointedLane.value ?? chosenLane.value) : lanes[0]);
