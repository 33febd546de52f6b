// Renders the search as an animated GIF, for use in slides.

import * as gifenc from "gifenc";
import { Painter } from "#page";
import { inspecting, showsHeat } from "../canvas/scene.ts";
import { applyPalette } from "../canvas/thumbnail.ts";
import { fitted } from "../canvas/viewport.ts";
import { toolsRunner } from "../engine/modules.ts";
import { Cancelled } from "../engine/runner.ts";
import { asked, firstMeasure, held } from "../state/document.ts";
import { Lane } from "../state/lanes.ts";

const ROOM = { width: 960, height: 720 };
const MARGIN = 28;
const MAX_FRAMES = 80;
/** The approximate length of the whole animation. */
const SEARCH_MS = 6000;
const SLOWEST_MS = 500;
const REST_MS = 2500;

async function searched() {
  const [runner, lane] = [toolsRunner(), new Lane(0)];
  try {
    await runner.run("setMaze", held.puzzle.snapshot());
    lane.result.value = await runner.run("solve", asked.value);
    lane.recording.value = await runner.run("record", asked.value);
    return lane;
  } finally {
    runner.stop();
  }
}

/** Yields after each frame, so that the page stays responsive and `signal` can cancel it. */
export async function animation(stopping: AbortSignal) {
  const [lane, { width: across, height: down }] = [await searched(), held.puzzle.outline()];
  const { scale } = fitted(ROOM, { width: across, height: down }, MARGIN);
  const [width, height] = [across, down].map((cells) => Math.ceil(cells * scale) + 2 * MARGIN) as [
    number,
    number,
  ];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  const [painter, gif] = [new Painter(context), gifenc.GIFEncoder()];
  const frames = Math.max(1, Math.min(MAX_FRAMES, lane.expansions.value));
  try {
    applyPalette(painter);
    painter.setTrace(lane.recording.value?.trace?.parts ?? []);
    painter.setMeasure(firstMeasure.value);
    Object.assign(painter, { inspecting: inspecting.value, heat: showsHeat.value });
    for (let frame = 0; frame <= frames; frame += 1) {
      await new Promise((resolve) => setTimeout(resolve));
      if (stopping.aborted) throw new Cancelled();
      const { route, reason } = lane.result.value ?? {};
      if (frame === frames) painter.setRoute(held.puzzle, route?.path, reason !== undefined);
      painter.seek(lane.stepAfter(Math.round((frame * lane.expansions.value) / frames)));
      painter.paint(held.puzzle, MARGIN, MARGIN, scale, 1);
      const { data } = context.getImageData(0, 0, width, height);
      const palette = gifenc.quantize(data, 128);
      const delay = frame === frames ? REST_MS : Math.min(SLOWEST_MS, SEARCH_MS / frames);
      gif.writeFrame(gifenc.applyPalette(data, palette), width, height, { palette, delay });
    }
  } finally {
    painter.free();
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
