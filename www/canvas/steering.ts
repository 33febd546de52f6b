// Handles keys, taps and swipes in walking mode.

import { isTextField } from "../files/arrivals.ts";
import { dialog } from "../state/messages.ts";
import { askHint, moveTo, moveToward, takeBack } from "../state/walking.ts";
import { toCells } from "./viewport.ts";

/** In CSS pixels. A shorter drag is a tap. */
const SWIPE = 24;

const WAYS: Partial<Record<string, [dx: number, dy: number, dz?: number]>> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  q: [-1, -1],
  e: [1, -1],
  z: [-1, 1],
  c: [1, 1],
  PageUp: [0, 0, -1],
  PageDown: [0, 0, 1],
};

function actionFor(event: KeyboardEvent) {
if (event.ctrlKey || event.metaKey || event.altKey) return !event.altKey && event.key === "z" ? takeBack : undefined;
const way = WAYS[event.key];
return way ? () => moveToward(...way) : { Backspace: takeBack, h: askHint }[event.key];
}

/** Returns a cleanup function. */
export function listenToWalker() {
  const listening = new AbortController();
  const { signal } = listening;
  const canvas = document.querySelector("canvas") as HTMLCanvasElement;
  let pressed: PointerEvent | undefined;

  const key = (event: KeyboardEvent) => {
    const action = dialog.value || isTextField(event.target) ? undefined : actionFor(event);
    if (action) event.preventDefault();
    action?.();
  };
  // A second finger makes it a pinch.
  const press = (event: PointerEvent) => {
    pressed = event.isPrimary && !event.button ? event : undefined;
  };
  const lift = ({ clientX, clientY }: PointerEvent) => {
    if (!pressed) return;
    const [dx, dy, box] = [
      clientX - pressed.clientX,
      clientY - pressed.clientY,
      canvas.getBoundingClientRect(),
    ];
    const { x, y } = toCells(clientX - box.left, clientY - box.top);
    pressed = undefined;
    if (Math.hypot(dx, dy) < SWIPE) moveTo([Math.floor(x), Math.floor(y)]);
    else moveToward(dx, dy);
  };
  addEventListener("keydown", key, { signal });
  canvas.addEventListener("pointerdown", press, { signal });
  canvas.addEventListener("pointerup", lift, { signal });
  return () => listening.abort();
}
