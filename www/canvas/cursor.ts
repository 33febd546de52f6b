// A keyboard cursor on the canvas, for drawing without a pointer.

import { outline, walking } from "../state/document.ts";
import { beginStroke, endStroke, extendStroke } from "../state/editing.ts";
import { solve } from "../state/solving.ts";
import { currentBrush, pointer, tool } from "../state/tools.ts";
import { workspace } from "../state/workspace.ts";
import { scrollToCell } from "./viewport.ts";

const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};
/** The distance from a cell's centre to just inside its edge. */
const TO_EDGE = 0.45;

let cell = { x: 0, y: 0 };
/** The direction of the last arrow key. A wall or a door is drawn on that side of the cell. */
let facing: [number, number] = [1, 0];

/**
 * Where the current tool acts, in cells. For a wall or a door that is the side that the cursor faces, or the
 * opposite side if it faces out of the maze.
 */
function toolPosition() {
  const { width, height } = outline.value;
  const [x, y] = [cell.x + facing[0], cell.y + facing[1]];
  const facesOut = x < 0 || y < 0 || x >= width || y >= height;
  const toEdge = facesOut ? -TO_EDGE : TO_EDGE;
  const reach = ["wall", "door"].includes(tool.value) ? toEdge : 0;
  return { x: cell.x + 0.5 + facing[0] * reach, y: cell.y + 0.5 + facing[1] * reach };
}

function moveTo(x: number, y: number) {
  const { width, height } = outline.value;
  cell = { x: Math.max(0, Math.min(width - 1, x)), y: Math.max(0, Math.min(height - 1, y)) };
  pointer.value = { ...toolPosition(), byKeyboard: true };
  scrollToCell(cell.x + 0.5, cell.y + 0.5);
}

export function showCursor(event: FocusEvent) {
  if ((event.target as Element).matches(":focus-visible") && !walking.value) moveTo(cell.x, cell.y);
}

export function hideCursor() {
  if (pointer.value?.byKeyboard) pointer.value = undefined;
}

/** An arrow moves the cursor by one cell, or by ten with Ctrl. With Shift it draws in that direction. */
function pressArrow([dx, dy]: [number, number], { shiftKey, ctrlKey }: KeyboardEvent) {
  const brush = currentBrush();
  const [x, y] = [cell.x + 0.5, cell.y + 0.5];
  const drawsOnEdges = brush && ["wall", "door", "lock", "erase"].includes(brush.tool);
  facing = [dx, dy];
  if (shiftKey && brush) {
    // A cell tool paints the next cell. The start and goal tools drag the one under the cursor.
    const isDragging = brush.tool === "start" || brush.tool === "goal";
    const reach = drawsOnEdges ? TO_EDGE : isDragging ? 0 : 1;
    // A `steady` brush never erases, as a stroke otherwise does when it begins on what it would draw.
    beginStroke({ ...brush, steady: !drawsOnEdges }, x + dx * reach, y + dy * reach);
    if (isDragging) extendStroke(x + dx, y + dy, false);
    endStroke();
  }
  const distance = shiftKey && drawsOnEdges ? 0 : ctrlKey ? 10 : 1;
  moveTo(cell.x + dx * distance, cell.y + dy * distance);
}

export function pressCursorKey(event: KeyboardEvent) {
  if (walking.value) return;
  const arrow = ARROWS[event.key];
  if (event.key === "Enter") {
    // In the checker, solving would replace the search of the user's program.
    if (!workspace.value) solve();
  } else if (event.key === " " && pointer.value?.byKeyboard) {
    const brush = currentBrush();
    if (brush && !event.repeat) beginStroke(brush, toolPosition().x, toolPosition().y);
    endStroke();
    moveTo(cell.x, cell.y);
  } else if (arrow && !event.altKey && !event.metaKey) {
    pressArrow(arrow, event);
  } else {
    return;
  }
  event.preventDefault();
}
