// Descriptions of the rules and of the special cells.

import type { MarkKind } from "#tools";
import type { RuleWords } from "../types.ts";
import { amount, number } from "./search.ts";

/** For a rule that is described by the label of its chosen option. */
const chosen = (label: string, choices: Record<string, string>) => ({
  label,
  choices,
  says: (name?: string) => (name ? choices[name] : Object.values(choices)[0])?.toLowerCase() ?? "",
});

const bearing = (way: "north" | "east" | "south" | "west") => ({
  label: `Max steps ${way}`,
  says: (most: number) => `at most ${amount(way, most)}`,
  note: (taken: number) => amount(way, taken),
});

const rules: RuleWords = {
  moves: {
    label: "Moves",
    choices: { knight: "A knight's", table: "A table of jumps" },
    says: (moves: unknown) =>
      Array.isArray(moves) ? `moves are jumps from a table of ${moves.length}` : "you move like a knight",
  },
  corners: chosen("Corners", {
    none: "A diagonal needs both sides free",
    one: "A diagonal needs one side free",
    any: "A diagonal may cut any corner",
  }),
  floors: { label: "Floors", says: () => "a step may go up or down a floor" },
  rubble: { label: "Rubble", says: () => "entering rubble counts as a door" },
  numbers: chosen("Numbers", { prices: "Numbers are costs", heights: "Numbers are heights" }),
  arrows: chosen("Arrows", { "one-way": "Arrows are one-way", doors: "Ignoring an arrow counts as a door" }),
  climb: { label: "Climb", says: (most: number) => `a step climbs at most ${number(most)}` },
  portals: { label: "Portals", says: () => "a portal leads to its pair" },
  goal: {
    ...chosen("Goal", {
      any: "Reach any goal",
      every: "Visit every goal",
      keys: "Collect every key",
      border: "Reach the border",
      "other-border": "Reach the border away from the start",
      none: "No goal: find the distance to every cell",
      regions: "No goal: count the connected regions",
    }),
    note: (count) => `${count} ${count === 1 ? "goal" : "goals"} visited`,
  },
  runs: {
    label: "Runs",
    says: ([least, most]: number[]) =>
      `go ${most === undefined ? `at least ${least}` : most === least ? least : `${least} to ${most}`} cells straight between turns, and never reverse`,
    note: (length) => `a run of ${number(length)}`,
  },
  roll: chosen("Roll", {
    stop: "Roll until blocked, and stop on the goal",
    pass: "Roll until blocked, or over the goal",
  }),
  fuel: {
    label: "Fuel",
    says: (tank: number) => `a tank of ${number(tank)} must never be empty`,
    note: (used) => `${number(used)} fuel used since the tank was full`,
  },
  fire: { label: "Fire", says: () => "enter each cell before the fire does" },
  maxNorth: bearing("north"),
  maxEast: bearing("east"),
  maxSouth: bearing("south"),
  maxWest: bearing("west"),
  join: chosen("Joining", { open: "All open neighbours join", equal: "Only equal numbers join" }),
  above: { label: "Numbers above", says: (bound: number) => `only numbers above ${number(bound)} count` },
  below: { label: "Numbers below", says: (bound: number) => `only numbers below ${number(bound)} count` },
};

const marks: Record<MarkKind | "number", [name: string, hint: string]> = {
  rubble: ["Rubble", "A block that can be broken. Max doors limits how many."],
  arrow: ["Arrow", "You can leave this cell only in the arrow's direction."],
  portal: ["Portal", "Click two cells to join them."],
  fire: ["Fire", "It spreads one cell for each step taken."],
  refill: ["Refill", "It fills the tank. Add Fuel under Limits and rules."],
  number: ["Number", "A cost or a height, from 0 to 1,000,000."],
};

export const ruleWords = {
  rules,
  marks,
  atMost: (amount: string) => `at most ${amount}`,
  startsFacing: (way: string) => `start facing ${way}`,
  turnCosts: (cost: string) => `a turn costs ${cost}`,
  doorCosts: (cost: string) => `a door costs ${cost}`,
  list: (parts: string[]) => parts.join(", "),
  sentence: (parts: string[]) =>
    parts.join("; ").replace(/^(.)(.*)/, (_, first, rest) => `${first.toUpperCase()}${rest}.`),
};
