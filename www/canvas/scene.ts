// Connects a canvas to the page's state: passes each change to its painter, and repaints once per frame.

import { computed, effect, signal } from "@preact/signals";
import { Painter } from "#page";
import type { WalkData } from "#tools";
import { finding, firstMeasure, held, revision, stroking } from "../state/document.ts";
import type { Lane } from "../state/lanes.ts";
import { theme } from "../state/preferences.ts";
import { holding, previewed } from "../state/solving.ts";
import { carving } from "../state/timeline.ts";
import { brush, pointer } from "../state/tools.ts";
import { applyPalette } from "./thumbnail.ts";
import { resized, view } from "./viewport.ts";

/** iOS refuses a larger canvas. */
const MAX_SIDE = 4096;

export const inspecting = signal(false);
export const showsHeat = signal(false);

/** The walker's progress, in walking mode. */
export const walk = signal<WalkData | undefined>(undefined);

/** Returns a cleanup function. */
export function keepPainted(canvas: HTMLCanvasElement, lane: Lane) {
  const [isMain, isMidway] = [lane.index === 0, computed(() => lane.step.value < lane.length.value)];
  const painter = new Painter(canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D);
  let frame = 0;

  const paint = () => {
    cancelAnimationFrame(frame);
    frame = 0;
    const { left, top, scale } = view.peek();
    const ratio = canvas.width / canvas.getBoundingClientRect().width;
    if (!holding.peek() && Number.isFinite(ratio))
      painter.paint(held.puzzle, left * ratio, top * ratio, scale * ratio, ratio);
  };
  const soon = () => {
    frame ||= requestAnimationFrame(paint);
  };
  const follow = (update: () => void) =>
    effect(() => {
      update();
      soon();
    });

  const measure = () => {
    const { width, height } = canvas.getBoundingClientRect();
    const ratio = Math.min(devicePixelRatio, MAX_SIDE / Math.max(width, height));
    Object.assign(canvas, { width: Math.round(width * ratio), height: Math.round(height * ratio) });
    if (isMain) resized({ width, height });
    paint();
  };
  const observer = new ResizeObserver(measure);
  observer.observe(canvas);

  // A move to another screen changes the pixel ratio and not the size.
  const listening = new AbortController();
  const watchRatio = () => {
    const changed = () => {
      measure();
      watchRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
      once: true,
      signal: listening.signal,
    });
  };
  watchRatio();

  const stops = [
    follow(() => void [view.value, revision.value, holding.value]),
    follow(() => theme.value && applyPalette(painter)),
    follow(() => {
      painter.setTrace(lane.recording.value?.trace?.parts ?? []);
      painter.setCarving(held.puzzle, isMain ? carving.value : undefined);
      painter.seek(lane.step.peek());
      lane.replay.value = { painter };
    }),
    follow(() => painter.setMeasure(firstMeasure.value)),
    follow(() => painter.seek(lane.step.value)),
    follow(() => painter.setRegion(lane.result.value?.region)),
    follow(() => painter.setBlamed(Uint32Array.from(finding.value?.cell ?? []))),
    follow(() => painter.setField(lane.result.value?.field?.values)),
    follow(() => {
      const { choices, otherStarts = [], hint } = walk.value ?? {};
      const cells =
        choices && Uint32Array.from([...choices.flatMap(({ entered }) => entered), ...otherStarts.flat()]);
      painter.setChoices(cells, Uint32Array.from(hint?.entered ?? []));
    }),
    follow(() => {
      const result = lane.result.value;
      const steppedBack = previewed.value !== undefined || (inspecting.value && isMidway.value);
      painter.setRoute(
        held.puzzle,
        (walk.value ?? result)?.route?.path,
        result?.reason !== undefined || steppedBack,
      );
    }),
    follow(() =>
      painter.setPreview(
        held.puzzle,
        (previewed.value ?? lane.result.value?.missed ?? walk.value?.finish?.best)?.path,
      ),
    ),
    follow(() => {
      painter.inspecting = inspecting.value;
      painter.heat = showsHeat.value;
      painter.previewsOnTop = previewed.value !== undefined || walk.value !== undefined;
    }),
    follow(() => {
      const at = pointer.value;
      // Touch has no hover, and a brush preview left on screen would look like a real wall.
      const previewing = stroking.value || at?.byFinger ? undefined : brush();
      if (at) painter.setPointer(at.x, at.y, previewing, at.byKeyboard ?? false);
      else painter.clearPointer();
    }),
  ];

  return () => {
    for (const stop of stops) stop();
    observer.disconnect();
    listening.abort();
    cancelAnimationFrame(frame);
    lane.replay.value = undefined;
    painter.free();
  };
}
