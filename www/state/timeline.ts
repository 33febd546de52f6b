// Playing a search, or the carving of a generated maze.

import { batch, computed, effect, signal } from "@preact/signals";
import { prefersStillness } from "./preferences.ts";

/** At normal speed, whatever the length. */
const SECONDS = 4;
const SLOWEST_STEPS_PER_SECOND = 12;

export const length = signal(0);
export const position = signal(0);
/** Side by side, the position counts expansions, and each search may be some single steps from there. */
export const nudges = signal<[number, number]>([0, 0]);
export const playing = signal(false);
export const speed = signal(1);
/** Two words for each change that a generator made, while its carving is on the timeline. */
export const carving = signal<Uint32Array | undefined>(undefined);
/** Where someone has stopped to look, which a link then carries. */
export const pausedStep = computed(() =>
  playing.value || carving.value || (position.value >= length.value && !nudges.value.some(Boolean))
    ? undefined
    : position.value,
);

export function seek(to: number) {
  batch(() => {
    playing.value = false;
    nudges.value = [0, 0];
    position.value = Math.max(0, Math.min(length.value, Math.round(to)));
  });
}

export function togglePlay() {
  batch(() => {
    if (position.value >= length.value) position.value = 0;
    nudges.value = [0, 0];
    playing.value = !playing.value && length.value > 0;
  });
}

export function load(steps: number, start: "play" | "end" | number) {
  batch(() => {
    length.value = steps;
    seek(typeof start === "number" ? start : steps);
    if (start === "play" && !prefersStillness()) togglePlay();
  });
}

effect(() => {
  if (!playing.value) return;
  let [before, owed] = [performance.now(), 0];
  const advance = (now: number) => {
    const rate = Math.max(length.value / SECONDS, SLOWEST_STEPS_PER_SECOND) * speed.value;
    // A tab that was hidden goes on from where it was.
    owed += (rate * Math.max(0, Math.min(now - before, 250))) / 1000;
    before = now;
    frame = requestAnimationFrame(advance);
    position.value = Math.min(length.value, position.value + Math.floor(owed));
    owed %= 1;
    if (position.value >= length.value) playing.value = false;
  };
  let frame = requestAnimationFrame(advance);
  return () => cancelAnimationFrame(frame);
});
