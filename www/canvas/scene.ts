// Connects a canvas to the page's state. The *painter* is the wasm object that draws the maze and the search.
// This file passes each change to it, and repaints at most once per frame.

import { computed, effect, signal } from "@preact/signals";
import { Painter } from "#page";
import type { Counts, WalkData } from "#tools";
import { active, finding, firstMeasure, isDrawing, revision } from "../state/document.ts";
import { inspecting } from "../state/inspecting.ts";
import type { Pane } from "../state/panes.ts";
import { theme } from "../state/preferences.ts";
import { isFrameHeld, previewedRoute } from "../state/solving.ts";
import { generationSteps } from "../state/timeline.ts";
import { currentBrush, pointer } from "../state/tools.ts";
import { applyPalette } from "./thumbnail.ts";
import { onCanvasResize, view } from "./viewport.ts";

/** iOS refuses a larger canvas. */
const MAX_SIDE = 4096;
/** Painting that takes longer than this leaves too little of a frame for the browser. */
const SLOW_PAINT_MS = 7;
/** A paint this soon after the last one is part of a movement. */
const MOVEMENT_MS = 150;

/** True while cells are coloured by how often they were expanded. */
export const showsHeat = signal(false);

/** The walker's progress, in walking mode. */
export const walk = signal<WalkData | undefined>(undefined);

/** How often a slow program visited each cell, and the revision of the maze that it was counted on. */
export const counted = signal<{ counts: Counts; revision: number } | undefined>(undefined);
export const shownCounts = computed(() =>
  counted.value?.revision === revision.value ? counted.value.counts : undefined,
);

/** What the checker draws over the maze. */
export interface ProgramOverlay {
  /** False while the first cell that the program gets wrong would give the cause away. */
  showsFault: boolean;
  /** True if the timeline has the search of the user's program. */
  hasSearch: boolean;
  rightRoute?: Uint32Array;
  /** One layer of one of the program's grids: a line of text for each cell, and the numbers that colour them. */
  grid?: { texts: string; values: Float64Array };
}

export const programOverlay = signal<ProgramOverlay | undefined>(undefined);

/** True while each cell shows the search's values, and the path to the latest step is drawn. */
const showsValues = computed(() => programOverlay.value?.hasSearch ?? inspecting.value);

/** Returns a cleanup function. */
export function attachPainter(canvas: HTMLCanvasElement, pane: Pane) {
  const isMain = pane.index === 0;
  const isMidway = computed(() => pane.step.value < pane.length.value);
  const painter = new Painter(canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D);
  let frame = 0;
  let isSlow = false;
  let movement: ReturnType<typeof setTimeout> | undefined;

  const setPixelRatio = (wanted: number) => {
    const box = canvas.getBoundingClientRect();
    const ratio = Math.min(wanted, MAX_SIDE / Math.max(box.width, box.height));
    const [width, height] = [Math.round(box.width * ratio), Math.round(box.height * ratio)];
    // Setting the size clears the canvas.
    const isChanged = width !== canvas.width || height !== canvas.height;
    if (isChanged) Object.assign(canvas, { width, height });
    return isChanged;
  };
  const paint = () => {
    cancelAnimationFrame(frame);
    frame = 0;
    const { left, top, scale } = view.peek();
    const ratio = canvas.width / canvas.getBoundingClientRect().width;
    if (!isFrameHeld.peek() && Number.isFinite(ratio))
      painter.paint(active.puzzle, left * ratio, top * ratio, scale * ratio, ratio);
  };
  /** While a movement is too slow to paint, the canvas has one pixel for each CSS pixel. */
  const paintFrame = () => {
    if (movement && isSlow && !isFrameHeld.peek()) setPixelRatio(Math.min(1, devicePixelRatio));
    const started = performance.now();
    paint();
    isSlow = performance.now() - started > SLOW_PAINT_MS;
    clearTimeout(movement);
    movement = setTimeout(() => {
      movement = undefined;
      if (!isFrameHeld.peek() && setPixelRatio(devicePixelRatio)) paint();
    }, MOVEMENT_MS);
  };
  const schedulePaint = () => {
    frame ||= requestAnimationFrame(paintFrame);
  };
  /** Runs `update` and repaints, now and whenever a signal that `update` reads has changed. */
  const repaintOn = (update: () => void) =>
    effect(() => {
      update();
      schedulePaint();
    });

  const resizeCanvas = () => {
    setPixelRatio(devicePixelRatio);
    if (isMain) onCanvasResize(canvas.getBoundingClientRect());
    paint();
  };
  const observer = new ResizeObserver(resizeCanvas);
  observer.observe(canvas);

  // A move to another screen changes the pixel ratio and not the size.
  const listening = new AbortController();
  const watchRatio = () => {
    const changed = () => {
      resizeCanvas();
      watchRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
      once: true,
      signal: listening.signal,
    });
  };
  watchRatio();
  // No frame is drawn between this event and the printout.
  addEventListener("beforeprint", paint, { signal: listening.signal });

  const disposers = [
    repaintOn(() => void [view.value, revision.value, isFrameHeld.value]),
    repaintOn(() => theme.value && applyPalette(painter)),
    repaintOn(() => {
      painter.setTrace(pane.recording.value?.trace?.parts ?? []);
      // This animates the generation of the maze.
      painter.setCarving(active.puzzle, isMain ? generationSteps.value : undefined);
      painter.seek(pane.step.peek());
      pane.replay.value = { painter };
    }),
    repaintOn(() => painter.setMeasure(firstMeasure.value)),
    repaintOn(() => painter.seek(pane.step.value)),
    // With no route, these are the cells that can be reached.
    repaintOn(() => painter.setReachable(pane.result.value?.region)),
    repaintOn(() =>
      painter.setRegions(pane.result.value?.regionColours?.cells, pane.result.value?.regions?.firsts),
    ),
    // This is the first cell that the user's program gets wrong.
    repaintOn(() =>
      painter.setBlamed(
        Uint32Array.from((programOverlay.value?.showsFault !== false && finding.value?.cell) || []),
      ),
    ),
    // A field is a number for each cell: a slow program's counts, one of its grids, or a distance map.
    repaintOn(() =>
      painter.setField(
        shownCounts.value
          ? Float64Array.from(shownCounts.value.cells, (count) => count || Infinity)
          : (programOverlay.value?.grid ?? pane.result.value?.field)?.values,
      ),
    ),
    repaintOn(() => painter.setGridTexts(programOverlay.value?.grid?.texts)),
    repaintOn(() => {
      const { choices, otherStarts = [], hint } = walk.value ?? {};
      const cells =
        choices && Uint32Array.from([...choices.flatMap(({ entered }) => entered), ...otherStarts.flat()]);
      painter.setChoices(cells, Uint32Array.from(hint?.entered ?? []));
    }),
    repaintOn(() => {
      const result = pane.result.value;
      const isDimmed = previewedRoute.value !== undefined || (showsValues.value && isMidway.value);
      // The checker draws the right route as the second route.
      const route = programOverlay.value && !result?.field ? undefined : (walk.value ?? result)?.route;
      painter.setRoute(
        active.puzzle,
        // Over a field, the painter outlines the route's last cell. For counts, that marks the highest count.
        shownCounts.value ? Uint32Array.from(shownCounts.value.cell) : route?.path,
        result?.reason !== undefined || isDimmed,
      );
    }),
    // A second route to compare with: a trade-off, or the best route that a search, a walker or a program missed.
    repaintOn(() =>
      painter.setPreview(
        active.puzzle,
        programOverlay.value?.rightRoute ??
          (previewedRoute.value ?? pane.result.value?.missed ?? walk.value?.finish?.best)?.path,
      ),
    ),
    repaintOn(() => {
      painter.inspecting = showsValues.value;
      painter.heat = showsHeat.value;
      painter.previewsOnTop = previewedRoute.value !== undefined || walk.value !== undefined;
    }),
    repaintOn(() => {
      const at = pointer.value;
      // Touch has no hover, and a brush preview left on screen would look like a real wall.
      const previewing = isDrawing.value || at?.byFinger ? undefined : currentBrush();
      if (at) painter.setPointer(at.x, at.y, previewing, at.byKeyboard ?? false);
      else painter.clearPointer();
    }),
  ];

  return () => {
    for (const stop of disposers) stop();
    observer.disconnect();
    listening.abort();
    cancelAnimationFrame(frame);
    clearTimeout(movement);
    pane.replay.value = undefined;
    painter.free();
  };
}
