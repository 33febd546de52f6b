// Opens a document in place of the current one, which is saved first.

import { batch } from "@preact/signals";
import { type Finding, Puzzle, type SavedStep } from "#page";
import type { Notice } from "#tools";
import { newId } from "../storage/lineage.ts";
import { type MazeRecord, RECORD_VERSION } from "../storage/records.ts";
import { onDocumentOpened } from "./address.ts";
import { flushAutosave, markAsStored } from "./autosave.ts";
import {
  type Case,
  findsRegions,
  lesson,
  type MazeDocument,
  outline,
  selectedTradeoff,
  showPuzzle,
  walking,
} from "./document.ts";
import { beginSession, bumpVersion } from "./editing.ts";
import { explainStep, inspecting } from "./inspecting.ts";
import { dialog, message } from "./messages.ts";
import { comparison } from "./panes.ts";
import { words } from "./preferences.ts";
import { autoSolve, solve } from "./solving.ts";
import { generationSteps, loadTimeline } from "./timeline.ts";
import { isTouchScreen, pointer, special, tool } from "./tools.ts";
import { isEmbedded, workspace } from "./workspace.ts";

export interface DocumentInfo extends Partial<MazeDocument> {
  name: string;
  /** True if it was imported or generated. It is then saved even before it is edited. */
  isOwn?: boolean;
  undo?: SavedStep[];
  lesson?: typeof lesson.value;
  /** True if it is of no use in the checker. */
  needsPlayground?: boolean;
}

interface OpenOptions {
  /** Whether to solve the maze at once. The default is true. */
  solved?: boolean;
  /** True if the maze arrives by itself, as at the end of a check, while the user may be busy in a dialog. */
  keepsDialog?: boolean;
  /** The steps by which the maze was generated, to play on the timeline. */
  cuts?: Uint32Array;
}

/**
 * A link may hold a finding: what a program got wrong. This attaches it to the current test case, unless that
 * has one.
 */
function withFinding(cases: Case[], current: number, finding: Finding | undefined) {
  if (!finding || cases[current]?.failure) return cases;
  return cases.toSpliced(current, 1, {
    ...cases[current],
    failure: { number: current + 1, ...finding },
  } as Case);
}

/**
 * Selects the tool that draws the kind of obstacle that the maze has. `origin` is set for a judge's test
 * case.
 */
function selectToolForMaze() {
  const { walls, doors, blocks, origin, rules } = outline.value;
  if (walls || doors) tool.value = "wall";
  else if (blocks || origin) tool.value = "block";
  if (origin && !blocks && rules.includes("rubble")) [tool.value, special.value] = ["mark", "%"];
}

/** A link from a newer release may name an example that this one lacks. */
const knownLesson = (name = "") =>
  Object.hasOwn(words.value.lessons.examples, name) ? (name as typeof lesson.value) : undefined;

/** Takes ownership of the puzzle, which is the current test case. */
export function openDocument(
  puzzle: Puzzle,
  info: DocumentInfo,
  { solved = true, keepsDialog, cuts }: OpenOptions = {},
) {
  const { id = newId(), name, lineage = [], cases: given = [], current = 0, isOwn, undo = [] } = info;
  const {
    step,
    play,
    finding,
    pick,
    comparison: compared,
    inspect,
    lesson: linkedLesson,
  } = puzzle.takeView();
  const cases = withFinding(given, current, finding);
  // Minimize steps and not cost where the two are equal. A saved maze keeps the question that the user chose.
  if (!info.id) puzzle.preferSteps();
  flushAutosave();
  const staysInChecker = workspace.value && !info.needsPlayground && !play;
  // The mazes that are opened while checking a program share one history entry.
  onDocumentOpened(!staysInChecker);
  batch(() => {
    if (!staysInChecker) workspace.value = undefined;
    if (!keepsDialog) dialog.value = undefined;
    message.value = generationSteps.value = pointer.value = undefined;
    comparison.value = compared && {
      algorithm: compared.algorithm,
      heuristic: compared.heuristic,
      weight: compared.weight,
    };
    lesson.value = info.lesson ?? knownLesson(linkedLesson);
    if (inspect) explainStep();
    autoSolve.value = false;
    walking.value = play;
    beginSession();
    showPuzzle(puzzle, { id, name, lineage, cases, current }, undo);
    if (isOwn) bumpVersion();
    selectToolForMaze();
    // With Inspect open, or on a touch screen after opening a link, the user wants to look and not to draw.
    const isLooking = (inspecting.value && !staysInChecker) || (isTouchScreen() && !isOwn && !lineage.length);
    if ((isLooking && (solved || staysInChecker)) || isEmbedded) tool.value = "pan";
    if (pick) selectedTradeoff.value = { turns: pick[0], doors: pick[1] };
    if (solved && (outline.value.start || findsRegions.value) && !play)
      solve(step ?? "play", compared?.offsets);
    if (cuts?.length) {
      generationSteps.value = cuts;
      // Each step takes two numbers.
      loadTimeline(cuts.length / 2, "play");
    }
  });
}

/** Opens a saved document. Pass `puzzle` if its current test case is already unpacked. */
export function openRecord(record: MazeRecord, options?: OpenOptions, puzzle?: Puzzle) {
  const { version, cases, current } = record;
  if (version > RECORD_VERSION) throw { line: undefined, cause: { code: "newer", version } } satisfies Notice;
  const shown = puzzle ?? Puzzle.unpack(cases[current]?.packed as Uint8Array);
  flushAutosave();
  batch(() => {
    openDocument(shown, record, options);
    markAsStored();
  });
}
