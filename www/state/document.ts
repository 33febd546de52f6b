// The open document: one or more test cases. Each is a maze with its *question*, which says what to minimize,
// the limits and the rules. `editing.ts` changes the document.
//
// A `Puzzle` is one test case in wasm memory. It has two forms as bytes: *packed* is compressed, for links
// and storage, and a *snapshot* is faster to make, for workers. A *digest* is a hash that shows if it has
// changed.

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
import { comparison } from "./panes.ts";
import { stepOffsets } from "./timeline.ts";

export interface Case {
  packed: Uint8Array;
  width: number;
  height: number;
  /** The case's number in the input, and what the user's program printed. Valid while `digest` matches. */
  failure?: Partial<Finding> & { number: number; output: string; digest?: number };
  /** Pairs of a start and a goal on a benchmark map. Their published costs are valid while `digest` matches. */
  scenarios?: { list: Scenario[]; digest?: number };
}

export interface MazeDocument {
  id: string;
  name: string;
  /** Its version history. It is empty until the document is the user's own work, and only then is it saved. */
  lineage: Lineage;
  cases: Case[];
  /** The index of the test case on screen. */
  current: number;
}

/** The current test case, unpacked, and the document's undo history. Both are in wasm memory. */
export const active = {} as { puzzle: Puzzle; editor: Editor };

/** The current test case's packed bytes are out of date here. Use `wholeDocument` to get fresh ones. */
export const doc = signal<MazeDocument>({ id: "", name: "", lineage: [], cases: [], current: 0 });
export const currentCase = computed(() => doc.value.cases[doc.value.current]);
/** Increases whenever another test case is shown. */
export const casesShown = signal(0);
/**
 * Increases on every change to `active`, even in the middle of a stroke. Wasm memory is not a signal, so code
 * that reads `active` writes `void revision.value` to be run again after a change.
 */
export const revision = signal(0);
/** Increases on every change that may affect the maze and not only the question. */
export const mazeEdits = { count: 0 };
/** True during a stroke, which lasts from the press of the pointer to its release. */
export const isDrawing = signal(false);

/** Makes a signal for a value read from `active`. It changes only when the value's content changes. */
function derived<T>(read: () => T) {
  let last: T;
  return computed(() => {
    void revision.value;
    const next = read();
    if (JSON.stringify(next) !== JSON.stringify(last)) last = next;
    return last;
  });
}

/** A summary of the current maze: its size, what it contains and which problem it belongs to. */
export const outline = derived(() => active.puzzle.outline());
export const question = derived(() => active.puzzle.question());
/** True if the question asks for connected regions instead of a route. */
export const findsRegions = computed(() => question.value.goal === "regions");
export const undoable = derived(() => ({
  undo: active.editor.undoCase() !== undefined,
  redo: active.editor.redoCase() !== undefined,
}));

/** The Pareto-optimal route that the user picked in the Trade-offs section. It is not part of the document. */
export const selectedTradeoff = signal<Pick<RouteData, "turns" | "doors"> | undefined>(undefined);
/** The built-in example that the document was opened from. */
export const lesson = signal<ExampleName | undefined>(undefined);
/** True in walking mode, where the user solves the maze and the answer is hidden. */
export const walking = signal(false);
/** The question that is actually solved: the document's own, or that of the selected trade-off. */
export const effectiveQuestion = computed(() =>
  selectedTradeoff.value
    ? question.value &&
      active.puzzle.tradeoffQuestion(selectedTradeoff.value.turns, selectedTradeoff.value.doors)
    : question.value,
);
/** What the user's program got wrong on this test case. It disappears when the case is edited. */
export const finding = computed((): Finding | undefined => {
  void revision.value;
  const failure = currentCase.value?.failure;
  if (!failure || isDrawing.value || failure.digest !== active.puzzle.caseDigest()) return undefined;
  return { mistake: "", evidence: [0, 0], cell: undefined, ...failure };
});
/** What is minimized first, such as steps or turns. A flood fill counts steps. */
export const firstMeasure = computed(() =>
  findsRegions.value ? "steps" : (effectiveQuestion.value.minimize?.[0] ?? "cost"),
);

export const area = () => outline.peek().width * outline.peek().height;

/** A text that changes whenever the test case does. Only a judge's test case has a `caseDigest`. */
export function caseKey() {
  const { start, ends } = outline.peek();
  return JSON.stringify([
    active.puzzle.caseDigest() ?? active.puzzle.mapDigest(),
    start,
    ends,
    question.peek(),
  ]);
}

export const isInMaze = (x: number, y: number) =>
  x >= 0 && y >= 0 && x < outline.value.width && y < outline.value.height;

export const caseNumber = (index = doc.value.current) => doc.value.cases[index]?.failure?.number ?? index + 1;

/** Formats a cell in the coordinates that the maze's problem uses. With several floors, its floor comes first. */
export function formatCell([x, y]: readonly [number, number]) {
  const { origin, height, floors } = outline.peek();
  if (!origin || floors === 1) return `(${active.puzzle.coordinates(x, y)})`;
  const rows = height / floors;
  return `(${Math.floor(y / rows) + origin.corner[0]},${active.puzzle.coordinates(x, y % rows)})`;
}

export function bumpRevision(isQuestionOnly = false) {
  if (!isQuestionOnly) mazeEdits.count += 1;
  batch(() => {
    selectedTradeoff.value = undefined;
    revision.value += 1;
  });
}

/** Updates the current test case. A failure or scenario list without a digest gets the current one. */
export function annotateCase(fields: Partial<Case>) {
  const { cases, current } = doc.peek();
  const next = { ...cases[current], ...fields } as Case;
  if (next.failure) next.failure = { digest: active.puzzle.caseDigest(), ...next.failure };
  if (next.scenarios) next.scenarios = { digest: active.puzzle.mapDigest(), ...next.scenarios };
  doc.value = { ...doc.peek(), cases: cases.toSpliced(current, 1, next) };
}

let packedCache: { revision: number; bytes: Uint8Array } | undefined;

export const isPacked = () => packedCache?.revision === revision.peek();

export function cachePacked(bytes: Uint8Array) {
  packedCache = { revision: revision.peek(), bytes };
  return bytes;
}

/**
 * Returns the document with the current test case packed. That is slow for a large maze, unless `isPacked`.
 */
export function wholeDocument(): MazeDocument {
  const { cases, current } = doc.peek();
  const packed = packedCache && isPacked() ? packedCache.bytes : cachePacked(active.puzzle.pack());
  const { width, height } = outline.peek();
  return { ...doc.peek(), cases: cases.with(current, { ...cases[current], packed, width, height }) };
}

/** Returns what the user is looking at, to put in a link or a file. `step` is the timeline's position. */
export function viewAt(step: number | undefined): View {
  const route = selectedTradeoff.peek();
  const second = comparison.peek();
  return {
    step,
    play: walking.peek(),
    pick: route && [route.turns, route.doors],
    finding: finding.peek(),
    comparison: second && { ...second, offsets: step === undefined ? [0, 0] : stepOffsets.peek() },
  };
}

/**
 * Shows `next`, whose current test case is `puzzle`, and frees the previous puzzle. If `undo` is given, it
 * replaces the undo history.
 */
export function showPuzzle(puzzle: Puzzle, next: MazeDocument, undo?: SavedStep[]) {
  const before = { ...active };
  Object.assign(active, { puzzle, editor: undo ? new Editor(undo) : active.editor });
  active.editor.case = next.current;
  batch(() => {
    doc.value = next;
    isDrawing.value = false;
    casesShown.value += 1;
    bumpRevision();
    // This gives a new failure or list of scenarios its digest.
    annotateCase({});
  });
  before.puzzle?.free();
  if (undo) before.editor?.free();
}
