// The panes that show searches: normally one, or two side by side to compare algorithms.

import { computed, signal } from "@preact/signals";
import type { Comparison, Painter, Recording } from "#page";
import type { SearchJobs } from "../engine/search-jobs.ts";
import { carving, nudges, position } from "./timeline.ts";

export type Result = ReturnType<SearchJobs["solve"]>;
export type Strategy = Omit<Comparison, "nudges">;

export const rival = signal<Strategy | undefined>(undefined);
/** If true, the timeline counts expansions so that two searches stay in step. Otherwise it counts events. */
export const isPaired = computed(() => rival.value !== undefined && !carving.value);

/** The search that one canvas shows. */
export class Lane {
  readonly index: 0 | 1;
  result = signal<Result | undefined>(undefined);
  recording = signal<Recording | undefined>(undefined);
  /** Gives the inspector the canvas's painter. The wrapper object is replaced for each new trace. */
  replay = signal<{ painter: Painter } | undefined>(undefined);
  length = computed(() => this.recording.value?.trace?.length ?? 0);
  expansions = computed(() => {
    const { trace, counters } = this.recording.value ?? {};
    return Math.max(trace?.stops.length ?? 0, counters?.expanded ?? 0);
  });
  /** The pane's position on the timeline, counted in events. */
  step = computed(() =>
    isPaired.value ? this.stepAfter(position.value) + nudges.value[this.index] : position.value,
  );

  constructor(index: 0 | 1) {
    this.index = index;
  }

  /**
   * Returns the step at which this many expansions are done. Past the detailed part of a trace, it
   * interpolates.
   */
  stepAfter(expansions: number) {
    const { stops = new Uint32Array(), length = 0 } = this.recording.value?.trace ?? {};
    if (expansions <= stops.length) return stops[expansions - 1] ?? 0;
    const [last, left] = [stops.at(-1) ?? 0, Math.max(1, this.expansions.value - stops.length)];
    return Math.round(last + (length - last) * Math.min(1, (expansions - stops.length) / left));
  }

  /** Returns the fewest expansions that bring the search to a step. */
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
/** The pane that was last clicked, and the pane under the pointer. */
export const chosenLane = signal<Lane>(lanes[0]);
export const pointedLane = signal<Lane | undefined>(undefined);
export const inspectedLane = () => (rival.value ? (pointedLane.value ?? chosenLane.value) : lanes[0]);
