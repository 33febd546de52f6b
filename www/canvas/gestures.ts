// Mouse, pen and touch on a canvas. One pointer draws; two, or the middle button, move the view.

import { batch } from "@preact/signals";
import { walking } from "../state/document.ts";
import { abandon, drag, press, release } from "../state/editing.ts";
import { brush, pointer } from "../state/tools.ts";
import { pan, toCells, zoom } from "./viewport.ts";

type Pixel = { x: number; y: number };

export const spaceBar = { held: false };

export function listenToPointers(canvas: HTMLCanvasElement) {
  const down = new Map<number, Pixel>();
  let mode: "draw" | "move" | undefined;

  const pixel = ({ clientX, clientY }: MouseEvent): Pixel => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const cells = (event: MouseEvent) => toCells(pixel(event).x, pixel(event).y);

  /** The middle of the pointers that are down, and how far apart they are. */
  const grip = () => {
    const [one = { x: 0, y: 0 }, other = one] = down.values();
    return {
      x: (one.x + other.x) / 2,
      y: (one.y + other.y) / 2,
      span: Math.hypot(one.x - other.x, one.y - other.y),
    };
  };

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pixel(event));
    const chosen = brush({ erase: event.button === 2 || event.button === 5, another: event.shiftKey });
    if (mode === "draw") abandon();
    mode = chosen && down.size === 1 && event.button !== 1 && !spaceBar.held ? "draw" : "move";
    // One finger is the walker's.
    if (walking.value && down.size === 1 && !event.button) mode = undefined;
    const at = cells(event);
    if (!walking.value) pointer.value = at;
    if (chosen && mode === "draw") press(chosen, at.x, at.y);
  };

  canvas.onpointermove = (event) => {
    const before = grip();
    if (down.has(event.pointerId)) down.set(event.pointerId, pixel(event));
    if (mode === "move") {
      const after = grip();
      pan(after.x - before.x, after.y - before.y);
      if (before.span && after.span) zoom(after.span / before.span, after.x, after.y);
      return;
    }
    batch(() => {
      const samples = event.getCoalescedEvents?.() ?? [];
      for (const at of mode === "draw" ? (samples.length ? samples : [event]).map(cells) : [])
        drag(at.x, at.y, event.shiftKey);
      if (!walking.value || event.pointerType !== "touch") pointer.value = cells(event);
    });
  };

  const lift = (event: PointerEvent) => {
    if (!down.delete(event.pointerId)) return;
    if (mode === "draw") (event.type === "pointercancel" ? abandon : release)();
    if (!down.size) mode = undefined;
  };
  canvas.onpointerup = canvas.onpointercancel = lift;
  canvas.addEventListener("lostpointercapture", lift);

  // A finger's last cell stays chosen, so that it can be inspected.
  canvas.onpointerleave = (event) => {
    if (event.pointerType !== "touch") pointer.value = undefined;
  };
  canvas.oncontextmenu = (event) => event.preventDefault();

  const wheel = (event: WheelEvent) => {
    event.preventDefault();
    const unit = event.deltaMode ? 33 : 1;
    // A trackpad's two-finger slide has a sideways part; its pinch arrives with the control key.
    if (event.deltaX && !event.ctrlKey) return pan(-event.deltaX * unit, -event.deltaY * unit);
    const amount = Math.max(-120, Math.min(120, event.deltaY * unit * (event.ctrlKey ? 5 : 1)));
    zoom(Math.exp(-amount / 500), pixel(event).x, pixel(event).y);
  };
  canvas.addEventListener("wheel", wheel, { passive: false });
}
