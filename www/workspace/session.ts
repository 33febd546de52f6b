// Checks the program in the editor when the user presses Check, and opens the maze on which it fails.

import { batch, computed, effect, untracked } from "@preact/signals";
import { Puzzle } from "#page";
import type { Failure, ProblemData } from "#tools";
import { countsToDraw } from "../../js/common/describe-slowness.ts";
import type { Recording } from "../../js/runner/recording.ts";
import { Cancelled } from "../engine/runner.ts";
import { check } from "../programs/checking.ts";
import { annotateCase, caseKey, currentCase, doc } from "../state/document.ts";
import { openDocument } from "../state/opening.ts";
import { labelOf } from "../state/problems.ts";
import { setReference } from "../state/references.ts";
import { activity, begin, stop } from "./activity.ts";
import { closeBuilt, keepBuilt } from "./built.ts";
import { code, problem, showProgram, updateCode } from "./code.ts";
import { cancelFixSearch } from "./fixing.ts";
import { clearMazeRun, replay, runProgramOnMaze, showCounts, showMazeRun, waitForEdit } from "./maze-run.ts";
import { checked, isCauseShown, result } from "./result.ts";
import { reference, sourcesOf } from "./sources.ts";
import { words } from "./words.ts";

/** The seed changes after a pass, so that the next check tries other test cases. */
let seed = 1;

/** Removes the note on the maze about what an earlier program got wrong on it. */
function dropFinding() {
  if (doc.value.cases.length < 2 && currentCase.value?.failure) annotateCase({ failure: undefined });
}

/** Removes the verdict, and everything that it has drawn on the maze. */
export function clearCheck() {
  batch(() => {
    stop();
    closeBuilt();
    cancelFixSearch();
    if (result.value) dropFinding();
    result.value = undefined;
    clearMazeRun();
  });
}

const referenceText = computed(() => reference.value?.text);

// A verdict against one reference says nothing about another.
effect(() => {
  void referenceText.value;
  untracked(() => (result.value || activity.value) && clearCheck());
});

/** For a slow program, this is a small maze on which its visits to each cell were counted. */
const mazeToShow = (failure: Failure | undefined) => countsToDraw(failure)?.fragment ?? failure?.fragment;

/** `fragment` is the part of the maze's link after the `#`. */
function openMaze(fragment: string | undefined, target: ProblemData) {
  if (!fragment) return dropFinding();
  const name = `${labelOf(target)}: ${words.value.check}`;
  openDocument(Puzzle.ofLink(`#${fragment}`), { name }, { solved: false, keepsDialog: true });
}

/** Opens the failing maze again. `rerunOnMaze` then shows the program's search on it. */
export function showFailingMaze() {
  if (problem.value) openMaze(checked.value?.fragment, problem.value);
  waitForEdit();
}

/** `show` puts another program in the editor, to which the last verdict does not apply. */
export function switchProgram(show: () => void) {
  show();
  clearCheck();
}

export function cancelCheck() {
  clearCheck();
  result.value = { text: code.value.text, thrown: new Cancelled() };
}

/** With `showsCause`, the user need not ask for that hint. */
export async function checkCode({ showsCause = false } = {}) {
  const target = problem.value;
  const current = code.value;
  const { text, failing = [] } = current;
  if (!target) return;
  clearCheck();
  const context = begin();
  try {
    const plan = { seed, first: failing };
    const { report, needsWideLong, ...programs } = await check(sourcesOf(current), target, plan, context);
    keepBuilt(current, programs);
    context.signal.throwIfAborted();
    const { failure } = report;
    if (failure) updateCode({ failing: failure.texts });
    else seed += 1;
    const fragment = mazeToShow(failure);
    openMaze(fragment, target);
    showCounts(failure);
    const mazeKey = caseKey();
    isCauseShown.value = showsCause || !failure;
    const shown = await runProgramOnMaze(programs, report, { text, isDrawn: !failure }, context);
    context.signal.throwIfAborted();
    const built = { program: programs.program.submission, reference: programs.reference?.submission };
    showMazeRun(shown);
    result.value = {
      problem: target.id,
      source: built.program,
      reference: built.reference,
      callsMethod: built.program.method !== undefined,
      traces: shown.traces,
      ...{ text, report, fragment, mazeKey, needsWideLong, built },
    };
  } catch (thrown) {
    if (!context.signal.aborted) result.value = { text, thrown };
  } finally {
    if (!context.signal.aborted) activity.value = undefined;
  }
}

/** Shows a check that the command has made. Its code goes into the editor and its reference is saved, but neither runs. */
export async function showRecording(recording: Recording, target: ProblemData) {
  const { source, report } = recording;
  const text = source?.text.replace(/\r\n?/g, "\n") ?? "";
  clearCheck();
  if (recording.reference) setReference(target, recording.reference);
  const { signal } = begin();
  showProgram({ text, language: source?.language, failing: report.failure?.texts });
  const fragment = mazeToShow(report.failure) ?? recording.fragment;
  openMaze(fragment, target);
  showCounts(report.failure);
  // The command has printed the cause already.
  isCauseShown.value = true;
  const found = { ...recording, text, fragment, mazeKey: caseKey(), needsWideLong: false };
  const shown = await replay(found);
  if (signal.aborted) return;
  showMazeRun(shown);
  result.value = found;
  activity.value = undefined;
}
