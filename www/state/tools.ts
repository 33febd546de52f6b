// The tool in hand, and what the pointer and the keyboard do with it.

import { batch, signal } from "@preact/signals";
import type { Brush, Heading, Tool } from "#core";
import { ask, edit, held, question, stroking, undoable } from "./sheet.ts";

export type ToolName = Tool | "pan";

/** Each tool with its shortcut, in the rail's order. */
export const TOOL_KEYS: Record<ToolName, string> = {
  block: "B",
  wall: "W",
  door: "D",
  erase: "E",
  start: "S",
  goal: "G",
  terrain: "T",
  key: "K",
  lock: "L",
  pan: "H",
};

export const HEADINGS: Heading[] = ["north", "east", "south", "west"];

export const tool = signal<ToolName>("wall");
export const terrainCost = signal(5);
export const keyKind = signal(0);
export const addingEnd = signal(false);
/** Where the pointer or the keyboard's cursor is, in cells. */
export const pointer = signal<{ x: number; y: number; byKeyboard?: boolean } | undefined>(undefined);

export function brush({ erase = false, another = false } = {}): Brush | undefined {
  const name = erase ? "erase" : tool.value;
  if (name === "pan") return undefined;
  return {
    tool: name,
    value: name === "terrain" ? terrainCost.value : keyKind.value,
    another: another || addingEnd.value,
  };
}

export function press(chosen: Brush, x: number, y: number) {
  batch(() => {
    stroking.value = true;
    edit((editor, puzzle) => editor.press(puzzle, chosen, x, y));
  });
}

export function drag(x: number, y: number, straight: boolean) {
  edit((editor, puzzle) => editor.drag(puzzle, x, y, straight));
}

export function release() {
  if (!stroking.value) return;
  batch(() => {
    stroking.value = false;
    const result = held.editor.release(held.puzzle);
    edit(() => result === "changed");
    if (result === "tappedStart")
      ask({ heading: HEADINGS[HEADINGS.indexOf(question.value.heading as Heading) + 1] });
  });
}

export function abandon() {
  batch(() => {
    stroking.value = false;
    edit((editor, puzzle) => editor.cancel(puzzle));
  });
}

export function undo() {
  if (stroking.value) abandon();
  else if (undoable.value.undo) edit((editor, puzzle) => editor.undo(puzzle));
}

export function redo() {
  if (!stroking.value) edit((editor, puzzle) => editor.redo(puzzle));
}
