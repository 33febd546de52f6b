// The document on screen: one or more cases, each a maze with its question. `editing.ts` changes it.

import { batch, computed, signal } from "@preact/signals";
import {
  Editor,
  type Finding,
  type Puzzle,
  type RouteData,
  type SavedStep,
  type Scenario,
  type View,
} from "#page";
import type { ExampleName } from "../examples/index.ts";
import type { Lineage } from "../storage/lineage.ts";
import { rival } from "./lanes.ts";
import { nudges } from "./timeline.ts";

export interface Case {
  packed: Uint8Array;
  width: number;
  height: number;
  /** Its number in the input, and what someone's program printed for the case with this digest. */
  failure?: Partial<Finding> & { number: number; output: string; digest?: number };
  /** Their costs are for the map with this digest. */
  scenarios?: { list: Scenario[]; digest?: number };
}

export interface MazeDocument {
  id: string;
  name: string;
  /** Empty until it is the user's own work, and so is saved. */
  lineage: Lineage;
  cases: Case[];
  current: number;
}

/** The current case, unpacked, and the document's undo history. Both live in wasm. */
export const held = {} as { puzzle: Puzzle; editor: Editor };

/** The current case's bytes here are out of date; `wholeDocument` has them. */
export const doc = signal<MazeDocument>({ id: "", name: "", lineage: [], cases: [], current: 0 });
export const currentCase = computed(() => doc.value.cases[doc.value.current]);
/** Counts the cases shown. */
export const showing = signal(0);
/** Counts the changes to `held`, those in the middle of a stroke too. */
export const revision = signal(0);
/** Counts those that may be to more than the question. */
export const edition = { count: 0 };
export const stroking = signal(false);

/** A reading of `held` that stays the same object for as long as it says the same. */
function reading<T>(read: () => T) {
  let last: T;
  return computed(() => {
    void revision.value;
    const next = read();
    if (JSON.stringify(next) !== JSON.stringify(last)) last = next;
    return last;
  });
}

export const outline = reading(() => held.puzzle.outline());
export const question = reading(() => held.puzzle.question());
export const undoable = reading(() => ({
  undo: held.editor.undoCase() !== undefined,
  redo: held.editor.redoCase() !== undefined,
}));

/** A trade-off is a way to look at the document, and no part of it. */
export const picked = signal<Pick<RouteData, "turns" | "doors"> | undefined>(undefined);
/** The example that the document began as. */
export const lesson = signal<ExampleName | undefined>(undefined);
/** Whether someone is walking the maze, with the answer hidden. */
export const walking = signal(false);
/** What is solved. */
export const asked = computed(() =>
  picked.value
    ? question.value && held.puzzle.tradeoffQuestion(picked.value.turns, picked.value.doors)
    : question.value,
);
/** What a program got wrong on the case, for as long as the case stays as it was. */
export const finding = computed((): Finding | undefined => {
  const [failure] = [currentCase.value?.failure, revision.value];
  if (!failure || stroking.value || failure.digest !== held.puzzle.caseDigest()) return undefined;
  return { mistake: "", evidence: [0, 0], cell: undefined, ...failure };
});
export const firstMeasure = computed(() => asked.value.minimize?.[0] ?? "cost");

export const area = () => outline.peek().width * outline.peek().height;

export const caseNumber = (index = doc.value.current) => doc.value.cases[index]?.failure?.number ?? index + 1;

/** A cell as the maze's judge counts it. */
export const place = ([x, y]: readonly [number, number]) => `(${held.puzzle.coordinates(x, y)})`;

export function noteRevision(isOfQuestion = false) {
  if (!isOfQuestion) edition.count += 1;
  batch(() => {
    picked.value = undefined;
    revision.value += 1;
  });
}

/** A claim that has no digest yet is about the case as it is now. */
export function annotateCase(fields: Partial<Case>) {
  const { cases, current } = doc.peek();
  const next = { ...cases[current], ...fields } as Case;
  if (next.failure) next.failure = { digest: held.puzzle.caseDigest(), ...next.failure };
  if (next.scenarios) next.scenarios = { digest: held.puzzle.mapDigest(), ...next.scenarios };
  doc.value = { ...doc.peek(), cases: cases.toSpliced(current, 1, next) };
}

let packing: { revision: number; bytes: Uint8Array } | undefined;

export const isPacked = () => packing?.revision === revision.peek();

export function notePacked(bytes: Uint8Array) {
  packing = { revision: revision.peek(), bytes };
  return bytes;
}

/** With the current case as it now is. Packing a large one takes a while, unless `isPacked`. */
export function wholeDocument(): MazeDocument {
  const { cases, current } = doc.peek();
  const packed = packing && isPacked() ? packing.bytes : notePacked(held.puzzle.pack());
  const { width, height } = outline.peek();
  return { ...doc.peek(), cases: cases.with(current, { ...cases[current], packed, width, height }) };
}

/** How others should see the current case. */
export function viewAt(step: number | undefined): View {
  const [route, second] = [picked.peek(), rival.peek()];
  return {
    step,
    play: walking.peek(),
    pick: route && [route.turns, route.doors],
    finding: finding.peek(),
    rival: second && { ...second, nudges: step === undefined ? [0, 0] : nudges.peek() },
  };
}

/** Takes ownership of the puzzle, which is the current case of `next`. With `undo`, the history is new too. */
export function show(puzzle: Puzzle, next: MazeDocument, undo?: SavedStep[]) {
  const before = { ...held };
  Object.assign(held, { puzzle, editor: undo ? new Editor(undo) : held.editor });
  held.editor.case = next.current;
  batch(() => {
    doc.value = next;
    stroking.value = false;
    showing.value += 1;
    noteRevision();
    annotateCase({});
  });
  before.puzzle?.free();
  if (undo) before.editor?.free();
}
