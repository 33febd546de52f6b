// The tool in hand, and where it points.

import { signal } from "@preact/signals";
import type { Brush, Tool } from "#core";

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
