// What is open: one maze with its question, and any other cases that came with it.

import { batch, computed, signal } from "@preact/signals";
import { Editor, type Outline, Puzzle, type Question, type RouteData, type Scenario } from "#core";
import { tradeoffQuestion } from "../engine/tradeoff-question.ts";
import { carving } from "./timeline.ts";

export interface Case {
  packed: Uint8Array;
  width: number;
  height: number;
  verdict: string | undefined;
  /** Its number in the input, and what someone's program printed for it. */
  failure?: { number: number; output: string };
}

export interface Sheet {
  id: string;
  name: string;
  /** Empty for a lone maze. The current one's bytes are brought up to date when it is left or saved. */
  cases: Case[];
  current: number;
  scenarios?: Scenario[];
  /** Brought in or generated, and so saved even before it is edited. */
  isOwn?: boolean;
  /** The revision of the saved record that this continues, once there is one. */
  saved?: number;
}

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Handles into wasm, replaced whenever a maze is opened. */
export const held = {} as { puzzle: Puzzle; editor: Editor };

/** By case, so that each keeps its undo history. */
const editors: (Editor | undefined)[] = [];

export const sheet = signal<Sheet>({ id: "", name: "", cases: [], current: 0 });
/** Counts the mazes shown, and the changes to them. */
export const opening = signal(0);
export const revision = signal(0);
/** Whether the maze differs from what was opened. */
export const edited = signal(false);
export const stroking = signal(false);
export const outline = signal({} as Outline);
export const undoable = signal({ undo: false, redo: false });

/** The question in the controls, and the trade-off picked under it. */
export const question = signal<Question>({});
export const picked = signal<Pick<RouteData, "turns" | "doors"> | undefined>(undefined);
/** What is solved, and what a link carries. */
export const asked = computed(() =>
  picked.value ? tradeoffQuestion(question.value, picked.value) : question.value,
);
export const firstMeasure = computed(() => asked.value.minimize?.[0] ?? "cost");

export const area = () => outline.peek().width * outline.peek().height;

/** Takes ownership of the puzzle. */
export function show(puzzle: Puzzle, next: Sheet) {
  const before = held.puzzle;
  if (next.id !== sheet.value.id || !next.cases.length)
    for (const editor of editors.splice(0)) editor?.free();
  editors[next.current] ??= new Editor();
  Object.assign(held, { puzzle, editor: editors[next.current] });
  const own = puzzle.question();
  const { terrain } = puzzle.outline();
  // The default question is the first preset wherever the two mean the same.
  const isPlain =
    own.minimize?.join() === "cost" && !terrain && !own.diagonal && !own.turnCost && !own.doorCost;
  batch(() => {
    if (next.id !== sheet.value.id) edited.value = false;
    sheet.value = next;
    stroking.value = false;
    noteChange();
    ask(isPlain ? { ...own, minimize: ["steps"] } : own, {});
    opening.value += 1;
  });
  before?.free();
}

function noteChange() {
  const next = held.puzzle.outline();
  if (JSON.stringify(next) !== JSON.stringify(outline.value)) outline.value = next;
  const [undo, redo] = [held.editor.canUndo(), held.editor.canRedo()];
  if (undo !== undoable.value.undo || redo !== undoable.value.redo) undoable.value = { undo, redo };
  pick(undefined);
  revision.value += 1;
}

/** Someone's program has not seen the case as it now is. */
function forgetOutput() {
  const { cases, current } = sheet.value;
  const edited = cases[current];
  if (!edited?.failure?.output) return;
  sheet.value = {
    ...sheet.value,
    cases: cases.with(current, { ...edited, failure: { ...edited.failure, output: "" } }),
  };
}

/** Runs an edit that says whether it changed the maze. */
export function edit(change: (editor: Editor, puzzle: Puzzle) => boolean | undefined) {
  if (change(held.editor, held.puzzle) === false) return;
  batch(() => {
    edited.value = true;
    // The carving led to the maze as it was.
    carving.value = undefined;
    forgetOutput();
    noteChange();
  });
}

/** Throws, and changes nothing, if the question is not valid. */
export function ask(fields: Question, base = question.value) {
  held.puzzle.ask({ ...base, ...fields });
  batch(() => {
    picked.value = undefined;
    question.value = held.puzzle.question();
    if (fields.from) noteChange();
  });
}

export function pick(route: typeof picked.value) {
  if (route === picked.value) return;
  held.puzzle.ask(route ? tradeoffQuestion(question.value, route) : question.value);
  picked.value = route;
}

/** The cases, with the current one as it now is. */
export function casesWith(packed: Uint8Array): Case[] {
  const { cases, current } = sheet.value;
  const { width, height } = outline.value;
  return cases.map((one, index) => (index === current ? { ...one, packed, width, height } : one));
}

export function showCase(current: number) {
  const cases = casesWith(held.puzzle.pack());
  const next = cases[current];
  const { algorithm } = question.value;
  if (!next) return;
  show(Puzzle.unpack(next.packed), { ...sheet.value, cases, current });
  ask({ algorithm });
}

/** A cell as the maze's judge counts it. */
export const place = ([x, y]: readonly [number, number]) => `(${held.puzzle.coordinates(x, y)})`;
