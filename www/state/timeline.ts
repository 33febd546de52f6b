// Plays back a search, or the generation of a maze.

import { batch, computed, effect, signal } from "@preact/signals";
import { prefersReducedMotion } from "./preferences.ts";

/** How long playback takes at normal speed, whatever the number of steps. */
const PLAYBACK_SECONDS = 4;
const MIN_STEPS_PER_SECOND = 12;

export const length = signal(0);
export const position = signal(0);
/** Side by side, `position` counts expansions, and each search can be offset from it by some events. */
export const stepOffsets = signal<[number, number]>([0, 0]);
export const playing = signal(false);
export const speed = signal(1);
/** The generator's changes, two numbers for each, while the timeline shows a maze being generated. */
export const generationSteps = signal<Uint32Array | undefined>(undefined);
/** The position at which the user paused, which links include. Undefined while playing or at the end. */
export const pausedStep = computed(() =>
  playing.value ||
  generationSteps.value ||
  (position.value >= length.value && !stepOffsets.value.some(Boolean))
    ? undefined
    : position.value,
);

export function seek(to: number) {
  batch(() => {
    playing.value = false;
    stepOffsets.value = [0, 0];
    position.value = Math.max(0, Math.min(length.value, Math.round(to)));
  });
}

export function togglePlay() {
  batch(() => {
    if (position.value >= length.value) position.value = 0;
    stepOffsets.value = [0, 0];
    playing.value = !playing.value && length.value > 0;
  });
}

export function loadTimeline(steps: number, start: "play" | "end" | number) {
  batch(() => {
    length.value = steps;
    seek(typeof start === "number" ? start : steps);
    if (start === "play" && !prefersReducedMotion()) togglePlay();
  });
}

effect(() => {
  if (!playing.value) return;
  let [lastTime, pendingSteps] = [performance.now(), 0];
  const advance = (now: number) => {
    const rate = Math.max(length.value / PLAYBACK_SECONDS, MIN_STEPS_PER_SECOND) * speed.value;
    // Limit the time step, so that a tab that was hidden continues from where it was.
    pendingSteps += (rate * Math.max(0, Math.min(now - lastTime, 250))) / 1000;
    lastTime = now;
    frame = requestAnimationFrame(advance);
    position.value = Math.min(length.value, position.value + Math.floor(pendingSteps));
    pendingSteps %= 1;
    if (position.value >= length.value) playing.value = false;
  };
  let frame = requestAnimationFrame(advance);
  return () => cancelAnimationFrame(frame);
});
