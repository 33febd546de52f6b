// Runs the user's program on the maze on screen, and puts its search on the timeline. It runs again after each
// edit of the maze. To *trace* a program is to run it with *probes*: added calls that log what its search does.

import { batch, computed, signal } from "@preact/signals";
import type { Failure, Report, Traces, WatchedData, WatchedRun } from "#tools";
import { countsToDraw } from "../../js/common/describe-slowness.ts";
import { counted, shownCounts } from "../canvas/scene.ts";
import type { WatchedMaze } from "../engine/check-jobs.ts";
import { Cancelled } from "../engine/runner.ts";
import { type BuiltPrograms, type CheckContext, followSearch, traceInSandbox } from "../programs/checking.ts";
import type { SandboxedProgram } from "../programs/program.ts";
import {
  active,
  annotateCase,
  area,
  currentCase,
  findsRegions,
  outline,
  revision,
} from "../state/document.ts";
import { panes } from "../state/panes.ts";
import { autoSolve, solve } from "../state/solving.ts";
import { loadTimeline, position, seek } from "../state/timeline.ts";
import { activity, begin } from "./activity.ts";
import { builtFrom } from "./built.ts";
import { code, problem } from "./code.ts";
import { appliedFix } from "./fixing.ts";
import { type Checked, checked, isCauseShown, isCurrent, isOnOtherMaze } from "./result.ts";
import { canRunInPage } from "./sources.ts";

type Tracer = Parameters<typeof followSearch>[1];

/** A run on the maze on screen. Some fields are missing if the maze is too large or not valid for the problem. */
export interface MazeRun {
  /** The code that ran. */
  text: string;
  /** The revision of the maze that it ran on. */
  revision: number;
  /** False if the maze is the one on which the check failed. True for any other, such as one that the user drew. */
  isDrawn: boolean;
  input?: string;
  run?: WatchedRun;
  traces?: Traces;
  /** What the log shows. Its `replay.wrongStep` is the step at which the search goes wrong. */
  watched?: WatchedData;
  /** An index into `watched.inferences`, the guesses at which variables are the queue and the position. */
  chosen: number;
  /** Analyses the log again, with another guess. */
  read?(chosen: number): Promise<WatchedData | undefined>;
  error?: unknown;
  /** True if the language or this source cannot be traced. */
  hasNoProbes?: boolean;
}

const lastRun = signal<MazeRun | undefined>(undefined);
/** It is undefined from an edit of the maze until the program has run again. */
export const mazeRun = computed(() =>
  lastRun.value?.revision === revision.value ? lastRun.value : undefined,
);
export const programReplay = computed(() => mazeRun.value?.watched?.replay);
/** The push or pop that the timeline is at. */
export const currentStep = computed(() => programReplay.value?.steps[position.value - 1]);

/** True if the maze or the code that ran on it is newer than the last check, and so its result comes first. */
export const isRunNewer = computed(
  () => isOnOtherMaze.value || (mazeRun.value !== undefined && mazeRun.value.text !== checked.value?.text),
);

/** A revision of the maze on which the program does not run. */
export const skippedRevision = signal(-1);

/** Keeps code from running on the maze as it is now, as after a reload. */
export function waitForEdit() {
  skippedRevision.value = revision.peek();
}

/** Has Mazelab solve the maze, which gives the right route or regions when no trace does. */
function showRightAnswer() {
  if (!problem.value?.needsReference && (outline.value.start || findsRegions.value)) solve("end");
}

/** Takes the program's search off the canvas and the timeline. */
export function clearMazeRun() {
  batch(() => {
    lastRun.value = counted.value = panes[0].recording.value = undefined;
    loadTimeline(0, "end");
    showRightAnswer();
  });
}

export function showMazeRun(next: MazeRun) {
  // The maze was edited during the run, so the result is out of date.
  if (next.revision !== revision.value) return;
  lastRun.value = next;
  const { trace, wrongStep } = next.watched?.replay ?? {};
  if (!trace) return showRightAnswer();
  autoSolve.value = false;
  const failure = currentCase.value?.failure;
  if (failure && wrongStep) annotateCase({ failure: { ...failure, cell: wrongStep.state.at } });
  batch(() => {
    const counters = { expanded: 0, revisits: 0, largestQueue: 0 };
    panes[0].recording.value = { trace, counters, losingStep: undefined };
    loadTimeline(trace.length, (isCauseShown.value && wrongStep?.position) || "end");
  });
}

export function showCause() {
  const wrongStep = programReplay.value?.wrongStep;
  if (wrongStep && !isCauseShown.value) seek(wrongStep.position);
  isCauseShown.value = true;
}

/** Follows the search on the maze on screen. That is the report's failing maze, unless `isDrawn`. */
async function runOnMaze(
  { failure, cases, maxTracedCells }: Report,
  about: Pick<MazeRun, "text" | "isDrawn">,
  source: Pick<WatchedMaze, "callsMethod" | "source">,
  trace: Tracer,
  reference?: SandboxedProgram,
): Promise<MazeRun> {
  const { isDrawn } = about;
  const untraced = { ...about, revision: revision.value, chosen: 0 };
  activity.value = { stage: "watching", cases };
  const canTrace = isDrawn ? area() <= maxTracedCells : failure?.isTraceable && failure.fragment;
  if (!canTrace || shownCounts.value) return untraced;
  const texts = isDrawn || !failure ? [] : failure.texts.slice(0, failure.caseNumber);
  const maze = { ...source, problem: problem.value?.id ?? "", snapshot: active.puzzle.snapshot(), texts };
  try {
    const followed = await followSearch(maze, trace, isDrawn ? reference : undefined);
    if (!followed) return { ...untraced, hasNoProbes: true };
    return { ...untraced, ...followed, run: followed.traces.runs[0], watched: await followed.read(0) };
  } catch (error) {
    if (error instanceof Cancelled) throw error;
    return { ...untraced, error };
  }
}

export function runProgramOnMaze(
  { program, reference }: BuiltPrograms,
  report: Report,
  about: Pick<MazeRun, "text" | "isDrawn">,
  context: CheckContext,
) {
  program.context = context;
  if (reference) reference.context = context;
  const { text, language, method } = program.submission;
  const source = { callsMethod: method !== undefined, source: { text, language } };
  return runOnMaze(report, about, source, (jobs) => traceInSandbox(program, jobs), reference);
}

/** Like `runProgramOnMaze`, but with the logs that a check has recorded. */
export const replay = ({ text, report, callsMethod, source, traces }: Checked) =>
  runOnMaze(report, { text, isDrawn: !report.failure }, { callsMethod, source }, async () => traces);

/** For a slow program, draws how often it visited each cell. */
export function showCounts(failure: Failure | undefined) {
  const counts = countsToDraw(failure);
  counted.value = counts?.fragment ? { counts, revision: revision.value } : undefined;
}

/** Builds the editor's code first, if it has been edited since it last ran. */
async function runEditorCode(report: Report, context: CheckContext) {
  const current = code.value;
  const about = { text: current.text, isDrawn: true };
  const mazeRevision = revision.value;
  try {
    if (!problem.value) throw new Cancelled();
    const programs = await builtFrom(current, problem.value, context);
    return await runProgramOnMaze(programs, report, about, context);
  } catch (error) {
    return { ...about, revision: mazeRevision, chosen: 0, error };
  }
}

/** Takes a run off the maze when a fix is applied or undone, so that the maze shows the code that is in the editor. */
export function dropRunOfOtherCode() {
  const shown = mazeRun.peek();
  if (!shown || shown.text === code.peek().text || !(appliedFix.peek() || isCurrent.peek())) return;
  skippedRevision.value = -1;
  clearMazeRun();
}

/** Runs the editor's code after the maze has changed. On the check's own maze and code, it replays the check's run. */
export async function rerunOnMaze() {
  const last = checked.peek();
  if (!last || mazeRun.peek()) return;
  const mayRun = canRunInPage.peek() && skippedRevision.peek() !== revision.peek();
  const isRecorded = !isOnOtherMaze.peek() && (isCurrent.peek() || !(mayRun || appliedFix.peek()));
  if (!isRecorded && !mayRun) return showRightAnswer();
  if (isRecorded) showCounts(last.report.failure);
  const context = begin();
  const running = isRecorded ? replay(last) : runEditorCode(last.report, context);
  const shown = await running.catch(() => undefined);
  if (context.signal.aborted) return;
  activity.value = undefined;
  if (shown) showMazeRun(shown);
}

export async function chooseInterpretation(chosen: number) {
  const before = mazeRun.value;
  const watched = await before?.read?.(chosen);
  if (before && before === mazeRun.value) showMazeRun({ ...before, watched, chosen });
}
