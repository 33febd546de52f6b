// Handles keys, taps and swipes in walking mode, where the user moves through the maze by hand.

import { isTextField } from "../files/drop-and-paste.ts";
import { dialog } from "../state/messages.ts";
import { askHint, moveTo, moveToward, undoMove } from "../state/walking.ts";
import { toCells } from "./viewport.ts";

/** In CSS pixels. A shorter drag is a tap. */
const MIN_SWIPE = 24;

const DIRECTIONS: Partial<Record<string, [dx: number, dy: number, dz?: number]>> = {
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
  // With Caps Lock, a letter comes in upper case.
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (event.ctrlKey || event.metaKey || event.altKey)
    return !event.altKey && key === "z" ? undoMove : undefined;
  const direction = DIRECTIONS[key];
  return direction ? () => moveToward(...direction) : { Backspace: undoMove, h: askHint }[key];
}

/** Returns a cleanup function. */
export function listenToWalker() {
  const listening = new AbortController();
  const { signal } = listening;
  const canvas = document.querySelector("canvas") as HTMLCanvasElement;
  let pressed: PointerEvent | undefined;

  const onKey = (event: KeyboardEvent) => {
    const action = dialog.value || isTextField(event.target) ? undefined : actionFor(event);
    if (action) event.preventDefault();
    action?.();
  };
  // A second finger makes it a pinch.
  const onPress = (event: PointerEvent) => {
    pressed = event.isPrimary && !event.button ? event : undefined;
  };
  const onRelease = ({ clientX, clientY }: PointerEvent) => {
    if (!pressed) return;
    const dx = clientX - pressed.clientX;
    const dy = clientY - pressed.clientY;
    const box = canvas.getBoundingClientRect();
    const { x, y } = toCells(clientX - box.left, clientY - box.top);
    pressed = undefined;
    if (Math.hypot(dx, dy) < MIN_SWIPE) moveTo([Math.floor(x), Math.floor(y)]);
    else moveToward(dx, dy);
  };
  addEventListener("keydown", onKey, { signal });
  canvas.addEventListener("pointerdown", onPress, { signal });
  canvas.addEventListener("pointerup", onRelease, { signal });
  return () => listening.abort();
}
