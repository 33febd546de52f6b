// The selected drawing tool, its settings and the pointer's position.

import { computed, signal } from "@preact/signals";
import type { Brush, MarkKind, Tool } from "#page";
import { walking } from "./document.ts";
import { isEmbedded } from "./workspace.ts";

export type ToolName = Tool | "pan";

/** Each tool's shortcut key, in toolbar order. */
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
  mark: "M",
  pan: "H",
};

export interface AllowedTools {
  tools: ToolName[];
  /** What the Special tool may paint. */
  specials: (MarkKind | "number")[];
  /** True if all of the problem's walls are breakable. */
  blockPaintsRubble: boolean;
}

const RUBBLE = "%";

export const tool = signal<ToolName>("wall");
export const terrainCost = signal(5);
/** Which key or lock is drawn: 0 for A, 1 for B and so on. */
export const keyKind = signal(0);
/** What the Special tool (named "mark" in code) paints: a number, or a character such as `%` for rubble. */
export const special = signal<string | number>(RUBBLE);
/** In the checker: what a test case of its problem can hold. */
export const allowed = signal<AllowedTools | undefined>(undefined);
export const offeredTools = computed((): ToolName[] =>
  isEmbedded ? [] : (allowed.value?.tools ?? (Object.keys(TOOL_KEYS) as ToolName[])),
);
/** True if the Start and Goal tools add another start or goal, and do not move the existing one. */
export const addingEnd = signal(false);
/** Where the pointer or the keyboard's cursor is, in cells. */
export const pointer = signal<{ x: number; y: number; byKeyboard?: boolean; byFinger?: boolean } | undefined>(
  undefined,
);

export const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;

/** What a stroke would draw now, or undefined if it would not draw. */
export function currentBrush({ erase = false, another = false } = {}): Brush | undefined {
  const name = erase ? "erase" : tool.value;
  if (name === "pan" || walking.value || isEmbedded) return undefined;
  if (name === "block" && allowed.value?.blockPaintsRubble)
    return { tool: "mark", value: RUBBLE.charCodeAt(0), another: false };
  const chosen = special.value;
  if (name === "mark" && typeof chosen === "number")
    return { tool: "terrain", value: chosen, another: false };
  if (name === "mark") return { tool: name, value: String(chosen).charCodeAt(0), another: false };
  return {
    tool: name,
    value: name === "terrain" ? terrainCost.value : keyKind.value,
    another: another || addingEnd.value,
  };
}
