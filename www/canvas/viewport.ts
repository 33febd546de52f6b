// The position and zoom of the maze on the canvas, in CSS pixels.

import { effect, signal, untracked } from "@preact/signals";
import { casesShown, outline } from "../state/document.ts";

const MAX_CELL_SIZE = 160;
const MAX_FITTED_CELL_SIZE = 120;
/** This many pixels of the maze always stay on the canvas. */
const MIN_VISIBLE = 40;

/** `left` and `top` are where the maze's corner is on the canvas, and `scale` is the size of a cell. */
export interface View {
  left: number;
  top: number;
  scale: number;
}

export const view = signal<View>({ left: 0, top: 0, scale: 32 });
let size = { width: 1, height: 1 };
/** A fitted view stays fitted when the canvas changes size. */
let isFitted = true;

/** The view that shows the whole maze in the middle of the canvas. */
export function fittedView(canvas: typeof size, maze: typeof size, margin: number): View {
  const scaleToFit = (side: "width" | "height") => Math.max(1, canvas[side] - 2 * margin) / maze[side];
  const maxScale = Math.min(scaleToFit("width"), scaleToFit("height"), MAX_FITTED_CELL_SIZE);
  // A whole number of device pixels gives every cell the same size.
  const scale = maxScale >= 4 ? Math.floor(maxScale * devicePixelRatio) / devicePixelRatio : maxScale;
  return {
    left: (canvas.width - maze.width * scale) / 2,
    top: (canvas.height - maze.height * scale) / 2,
    scale,
  };
}

const wholeMaze = () => fittedView(size, outline.peek(), Math.min(size.width, size.height) < 520 ? 26 : 52);

export function fit() {
  isFitted = true;
  view.value = wholeMaze();
}

/** Returns a function that brings the present view back. */
export function fitForAWhile() {
  const before = isFitted ? undefined : view.peek();
  fit();
  return () => before && move(before);
}

/**
 * Fits the view to each new maze or size. A maze on an open plane, as in POJ 2049, grows when the user draws
 * on its border, and its cells then stay where they are on screen.
 */
export function autoFitView() {
  let last = { casesShown: 0, outline: outline.peek() };
  effect(() => {
    const before = last;
    const now = outline.value;
    last = { casesShown: casesShown.value, outline: now };
    const isResized = now.width !== before.outline.width || now.height !== before.outline.height;
    // `planeCorner` has the judge's coordinates of the top left cell. The judge's y runs up.
    const corner = now.planeCorner;
    const [oldX, oldY] = before.outline.planeCorner ?? [0, 0];
    const { scale } = view.peek();
    if (last.casesShown !== before.casesShown || (isResized && !corner)) untracked(fit);
    else if (isResized && corner) pan((corner[0] - oldX) * scale, (oldY - corner[1]) * scale);
  });
}

export function onCanvasResize(next: typeof size) {
  const [dx, dy] = [(next.width - size.width) / 2, (next.height - size.height) / 2];
  size = next;
  if (isFitted) fit();
  else pan(dx, dy);
}

/** Sets the view, clamped so that part of the maze is always visible. */
function move({ left, top, scale }: View) {
  const clamp = (at: number, cells: number, length: number) =>
    Math.max(MIN_VISIBLE - cells * scale, Math.min(length - MIN_VISIBLE, at));
  const { width, height } = outline.peek();
  isFitted = false;
  view.value = { left: clamp(left, width, size.width), top: clamp(top, height, size.height), scale };
}

export function pan(dx: number, dy: number) {
  const { left, top, scale } = view.peek();
  move({ left: left + dx, top: top + dy, scale });
}

/** The point (x, y) of the canvas stays where it is. */
export function zoom(factor: number, x = size.width / 2, y = size.height / 2) {
  const { left, top, scale } = view.peek();
  const next = Math.max(wholeMaze().scale / 3, Math.min(MAX_CELL_SIZE, scale * factor));
  move({ left: x - ((x - left) * next) / scale, top: y - ((y - top) * next) / scale, scale: next });
}

export function toCells(x: number, y: number) {
  const { left, top, scale } = view.peek();
  return { x: (x - left) / scale, y: (y - top) / scale };
}

/** Pans as little as possible to show the cell whose centre is (x, y). */
export function scrollToCell(x: number, y: number) {
  const { left, top, scale } = view.peek();
  const overflow = (at: number, length: number) =>
    Math.max(0, scale / 2 - at) - Math.max(0, at + scale / 2 - length);
  const dx = overflow(left + x * scale, size.width);
  const dy = overflow(top + y * scale, size.height);
  if (dx || dy) pan(dx, dy);
}
