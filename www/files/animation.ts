// Renders the search as an animated GIF, for use in slides.

import * as gifenc from "gifenc";
import { Painter } from "#page";
import { showsHeat } from "../canvas/scene.ts";
import { applyPalette } from "../canvas/thumbnail.ts";
import { fittedView } from "../canvas/viewport.ts";
import { createRunner } from "../engine/modules.ts";
import { Cancelled } from "../engine/runner.ts";
import { active, effectiveQuestion, firstMeasure } from "../state/document.ts";
import { inspecting } from "../state/inspecting.ts";
import { Pane } from "../state/panes.ts";

const MAX_SIZE = { width: 960, height: 720 };
const MARGIN = 28;
const MAX_FRAMES = 80;
const COLOURS_PER_FRAME = 128;
/** The approximate length of the whole animation. */
const SEARCH_MS = 6000;
const MAX_FRAME_MS = 500;
const LAST_FRAME_MS = 2500;

async function recordSearch() {
  const runner = createRunner();
  const pane = new Pane(0);
  try {
    await runner.run("setMaze", active.puzzle.snapshot());
    pane.result.value = await runner.run("solve", effectiveQuestion.value);
    pane.recording.value = await runner.run("record", effectiveQuestion.value);
    return pane;
  } finally {
    runner.stop();
  }
}

/** Yields after each frame, so that the page stays responsive and `signal` can cancel it. */
export async function renderGif(signal: AbortSignal) {
  const pane = await recordSearch();
  const { width: columns, height: rows } = active.puzzle.outline();
  const { scale } = fittedView(MAX_SIZE, { width: columns, height: rows }, MARGIN);
  const width = Math.ceil(columns * scale) + 2 * MARGIN;
  const height = Math.ceil(rows * scale) + 2 * MARGIN;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  const painter = new Painter(context);
  const gif = gifenc.GIFEncoder();
  const frames = Math.max(1, Math.min(MAX_FRAMES, pane.expansions.value));
  try {
    applyPalette(painter);
    painter.setTrace(pane.recording.value?.trace?.parts ?? []);
    painter.setRegions(pane.result.value?.regionColours?.cells, pane.result.value?.regions?.firsts);
    painter.setMeasure(firstMeasure.value);
    Object.assign(painter, { inspecting: inspecting.value, heat: showsHeat.value });
    for (let frame = 0; frame <= frames; frame += 1) {
      await new Promise((resolve) => setTimeout(resolve));
      if (signal.aborted) throw new Cancelled();
      const { route, reason } = pane.result.value ?? {};
      if (frame === frames) painter.setRoute(active.puzzle, route?.path, reason !== undefined);
      painter.seek(pane.stepAfter(Math.round((frame * pane.expansions.value) / frames)));
      painter.paint(active.puzzle, MARGIN, MARGIN, scale, 1);
      const { data } = context.getImageData(0, 0, width, height);
      const palette = gifenc.quantize(data, COLOURS_PER_FRAME);
      const delay = frame === frames ? LAST_FRAME_MS : Math.min(MAX_FRAME_MS, SEARCH_MS / frames);
      gif.writeFrame(gifenc.applyPalette(data, palette), width, height, { palette, delay });
    }
  } finally {
    painter.free();
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
