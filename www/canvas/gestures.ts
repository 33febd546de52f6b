// Handles mouse, pen and touch on a canvas. One pointer draws a stroke. Two pointers, or the middle button,
// move the view.

import { batch } from "@preact/signals";
import type { Brush } from "#page";
import { isInMaze, walking } from "../state/document.ts";
import { beginStroke, cancelStroke, endStroke, extendStroke } from "../state/editing.ts";
import { inspecting } from "../state/inspecting.ts";
import { hoveredPane, type Pane, selectedPane } from "../state/panes.ts";
import { currentBrush, pointer } from "../state/tools.ts";
import { isEmbedded, isInPlayground } from "../state/workspace.ts";
import { pan, toCells, zoom } from "./viewport.ts";

/** Values of `PointerEvent.button`. */
const [MIDDLE_BUTTON, RIGHT_BUTTON, PEN_ERASER] = [1, 2, 5];

type Pixel = { x: number; y: number };

/**
 * A finger draws only after it has moved this many CSS pixels and this much time has passed. Until then, a
 * second finger can turn the gesture into a pinch.
 */
const [MIN_TOUCH_PIXELS, MIN_TOUCH_MS] = [8, 90];

export const spaceBar = { held: false };

function inspectTappedCell() {
  const at = pointer.value;
  if (at && isInMaze(at.x, at.y) && isInPlayground.value) inspecting.value = true;
}

export function listenToPointers(canvas: HTMLCanvasElement, pane: Pane) {
  const activePointers = new Map<number, Pixel>();
  let mode: "draw" | "move" | undefined;
  /** A touch stroke that has not been applied to the maze yet. */
  let pending: { brush: Brush; events: PointerEvent[] } | undefined;
  /** The press that began the gesture, unless a second pointer has joined it. */
  let onlyPress: PointerEvent | undefined;

  const pixel = ({ clientX, clientY }: MouseEvent): Pixel => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const cells = (event: MouseEvent) => toCells(pixel(event).x, pixel(event).y);

  const updatePointer = (event: PointerEvent) => {
    pointer.value = { ...cells(event), byFinger: event.pointerType === "touch" };
    hoveredPane.value = pane;
  };

  const beginPending = () => {
    const { brush, events = [] } = pending ?? {};
    pending = undefined;
    for (const [index, { x, y }] of events.map(cells).entries()) {
      if (index) extendStroke(x, y, false);
      else beginStroke(brush as Brush, x, y);
    }
  };

  /** Returns the midpoint of the active pointers and the distance between them. */
  const centreAndSpan = () => {
    const [one = { x: 0, y: 0 }, other = one] = activePointers.values();
    return {
      x: (one.x + other.x) / 2,
      y: (one.y + other.y) / 2,
      span: Math.hypot(one.x - other.x, one.y - other.y),
    };
  };

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    activePointers.set(event.pointerId, pixel(event));
    onlyPress = activePointers.size === 1 ? event : undefined;
    selectedPane.value = pane;
    const brush = currentBrush({
      erase: event.button === RIGHT_BUTTON || event.button === PEN_ERASER,
      another: event.shiftKey,
    });
    // A second pointer cancels the stroke of the first.
    if (mode === "draw" && !pending) cancelStroke();
    pending = undefined;
    mode =
      brush && activePointers.size === 1 && event.button !== MIDDLE_BUTTON && !spaceBar.held
        ? "draw"
        : "move";
    // In walking mode a single pointer moves the walker, and does not pan.
    if (walking.value && activePointers.size === 1 && !event.button) mode = undefined;
    if (!walking.value) updatePointer(event);
    if (!brush || mode !== "draw") return;
    pending = { brush, events: [event] };
    if (event.pointerType !== "touch") beginPending();
  };

  canvas.onpointermove = (event) => {
    const before = centreAndSpan();
    if (activePointers.has(event.pointerId)) activePointers.set(event.pointerId, pixel(event));
    if (mode === "move") {
      const after = centreAndSpan();
      pan(after.x - before.x, after.y - before.y);
      if (before.span && after.span) zoom(after.span / before.span, after.x, after.y);
      return;
    }
    const first = pending?.events[0];
    if (first) {
      pending?.events.push(event);
      const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
      if (distance > MIN_TOUCH_PIXELS && event.timeStamp - first.timeStamp > MIN_TOUCH_MS)
        batch(beginPending);
      return;
    }
    batch(() => {
      // The browser merges fast movements into one event. Each of them is needed, or the stroke would cut
      // corners.
      const samples = event.getCoalescedEvents?.() ?? [];
      for (const at of mode === "draw" ? (samples.length ? samples : [event]).map(cells) : [])
        extendStroke(at.x, at.y, event.shiftKey);
      if (!walking.value || event.pointerType !== "touch") updatePointer(event);
    });
  };

  const isTap = ({ pointerType, clientX, clientY }: PointerEvent) =>
    pointerType === "touch" &&
    onlyPress !== undefined &&
    Math.hypot(clientX - onlyPress.clientX, clientY - onlyPress.clientY) <= MIN_TOUCH_PIXELS;

  const onPointerEnd = (event: PointerEvent) => {
    if (!activePointers.delete(event.pointerId)) return;
    if (event.type === "pointerup") batch(beginPending);
    if (event.type === "pointerup" && mode === "move" && isTap(event)) inspectTappedCell();
    if (mode === "draw" && !pending) (event.type === "pointercancel" ? cancelStroke : endStroke)();
    if (!activePointers.size) mode = pending = undefined;
  };
  canvas.onpointerup = canvas.onpointercancel = onPointerEnd;
  canvas.addEventListener("lostpointercapture", onPointerEnd);

  // The last cell that was touched stays selected, so that it can be inspected.
  canvas.onpointerleave = (event) => {
    hoveredPane.value = undefined;
    if (event.pointerType !== "touch") pointer.value = undefined;
  };
  // On Linux the middle button also pastes, which would open the copied text as a maze.
  canvas.onmouseup = canvas.onauxclick = (event: MouseEvent) => event.button !== MIDDLE_BUTTON;
  canvas.oncontextmenu = (event) => event.preventDefault();

  const wheel = (event: WheelEvent) => {
    // The wheel must go on scrolling the page that this one is embedded in.
    if (isEmbedded && !event.ctrlKey) return;
    event.preventDefault();
    // Some browsers count the wheel's movement in lines of text and not in pixels.
    const unit = event.deltaMode ? 33 : 1;
    // A two-finger scroll on a trackpad has a horizontal part. A pinch is reported with `ctrlKey`.
    if (event.deltaX && !event.ctrlKey) return pan(-event.deltaX * unit, -event.deltaY * unit);
    // One notch of a mouse wheel is about 120 pixels, and zooms by about a quarter. A pinch sends smaller
    // amounts.
    const amount = Math.max(-120, Math.min(120, event.deltaY * unit * (event.ctrlKey ? 5 : 1)));
    zoom(Math.exp(-amount / 500), pixel(event).x, pixel(event).y);
  };
  canvas.addEventListener("wheel", wheel, { passive: false });
}
