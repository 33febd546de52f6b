// Painting on canvases other than the main one.

import { Painter, type Puzzle } from "#core";
import { held } from "../state/document.ts";
import { fitted } from "./viewport.ts";

/** The style sheet is the one source of the canvas's colours. */
export function applyPalette(painter: Painter) {
  const style = getComputedStyle(document.documentElement);
  painter.setPalette((name) => {
    const digits = style.getPropertyValue(`--${name}`).trim().slice(1);
    return Number.parseInt(digits.length === 3 ? digits.replace(/./g, "$&$&") : digits, 16);
  });
}

/** Paints the whole of a maze once. */
export function paintWhole(canvas: HTMLCanvasElement, puzzle: Puzzle, ratio = 1, margin = 4) {
  const painter = new Painter(
    canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D,
  );
  const { left, top, scale } = fitted(canvas, puzzle.outline(), margin);
  applyPalette(painter);
  painter.paint(puzzle, left, top, scale, ratio);
  painter.free();
}

export function thumbnail() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 144, height: 108 });
  paintWhole(canvas, held.puzzle, 0.6);
  return canvas.toDataURL();
}
