// Solves again whenever the maze or the question changes.
//
// Each *request* finds up to three things in turn: the answer, a *recording* of its search for the timeline,
// and the *trade-offs* (the Pareto-optimal routes). A new request cancels the one before it.

import { batch, effect, signal, untracked } from "@preact/signals";
import { type Changes, isPlain, type Recording, type RouteData, recordPlain, reviewPlain } from "#page";
import type { TradeoffsData } from "#tools";
import { describeNotice, isNotice } from "../../js/common/describe.ts";
import { createRunner } from "../engine/modules.ts";
import { resultOf } from "../engine/result.ts";
import { Cancelled } from "../engine/runner.ts";
import {
  active,
  area,
  effectiveQuestion,
  findsRegions,
  isDrawing,
  mazeEdits,
  outline,
  question,
  revision,
} from "./document.ts";
import { adjustQuestion } from "./editing.ts";
import { describeFailure, showMessage } from "./messages.ts";
import { comparison, isSideBySide, panes, type Result } from "./panes.ts";
import { words } from "./preferences.ts";
import { generationSteps, loadTimeline, playing, position, stepOffsets } from "./timeline.ts";
import { workspace } from "./workspace.ts";

/** In a larger maze the search waits for the stroke to end. */
const MAX_CELLS_WHILE_DRAWING = 1_100_000;
/** During a stroke, the previous frame is held this long while the new route is found, to avoid flicker. */
const HOLD_MS = 34;
/** In a larger maze the new route would not be ready in that time. */
const MAX_CELLS_TO_HOLD = MAX_CELLS_WHILE_DRAWING / 10;

/** True once Solve has been pressed. From then on, every change is solved automatically. */
export const autoSolve = signal(false);
export const wantsTradeoffs = signal(false);
export const tradeoffs = signal<TradeoffsData | undefined>(undefined);
export const previewedRoute = signal<Pick<RouteData, "path"> | undefined>(undefined);
export const solveError = signal<unknown>(undefined);
export const searchProgress = signal<{ stage: "solving" | "recording"; states: number } | undefined>(
  undefined,
);
/** True while the canvas keeps its previous frame. See `HOLD_MS`. */
export const isFrameHeld = signal(false);

/**
 * The worker starts only for a question that the page's own wasm module cannot solve (see `isPlain`), so the
 * first answer needs no more downloads.
 */
const runner = createRunner();
/** The value of `mazeEdits.count` when the maze was last sent to the worker. */
let sentEditCount = -1;
const solveCalls = signal(0);
let latestRequest = 0;
let holdTimer: ReturnType<typeof setTimeout> | undefined;
/** Where the timeline starts when the next trace arrives. */
let start: Parameters<typeof loadTimeline>[1] | "mistake" = "end";
let startOffsets: typeof stepOffsets.value = [0, 0];
/** The revision that the trade-offs were listed for. */
let tradeoffsRevision = -1;

/** Turns on solving. `from` and `offsets` say where the timeline starts. */
export function solve(from: typeof start = "play", offsets: typeof startOffsets = [0, 0]) {
  [start, startOffsets] = [from, offsets];
  batch(() => {
    generationSteps.value = undefined;
    autoSolve.value = true;
    solveCalls.value += 1;
  });
}

export function cancelSearch() {
  runner.stop();
  batch(() => {
    searchProgress.value = undefined;
    if (!panes[0].result.value) solveError.value = new Cancelled();
  });
}

function clearResults() {
  clearTimeout(holdTimer);
  batch(() => {
    isFrameHeld.value = false;
    solveError.value = previewedRoute.value = undefined;
    for (const pane of panes) pane.result.value = pane.recording.value = undefined;
    if (tradeoffsRevision !== revision.value) tradeoffs.value = undefined;
    if (!generationSteps.value) loadTimeline(0, "end");
  });
}

/** Passes a value through, or cancels the request if a newer one has started. */
function unlessStale<T>(requestId: number, value: T) {
  if (requestId !== latestRequest) throw new Cancelled();
  return value;
}

/** Shows that a stage has begun, and returns the callback for its progress. */
function trackProgress(requestId: number, stage: "solving" | "recording") {
  searchProgress.value = { stage, states: 0 };
  return (states: number) => {
    if (requestId === latestRequest) searchProgress.value = { stage, states };
  };
}

/** Returns one question for each pane. It ends a comparison whose algorithm no longer applies. */
function questionsToSolve(): Changes[] {
  const main = effectiveQuestion.value;
  if (!comparison.value) return [main];
  const compared = { ...main, ...comparison.value, heuristic: comparison.value.heuristic ?? null };
  const { algorithm } = compared;
  const reason = active.puzzle.fits(compared).find((fit) => fit.algorithm === algorithm)?.unsupported;
  if (!reason) return [main, compared];
  const w = words.value;
  showMessage({
    kind: "warning",
    text: w.secondSearchClosed(w.algorithmName(algorithm), w.unsupportedReasons[reason]),
  });
  comparison.value = undefined;
  return [main];
}

async function solveInWorker(requestId: number, questions: Changes[]) {
  const progress = () => trackProgress(requestId, "solving");
  // If only the question has changed, the worker still has the maze. A new worker has none, and returns
  // nothing.
  const again = { mazeQuestion: question.value, asked: effectiveQuestion.value };
  const first =
    sentEditCount === mazeEdits.count &&
    unlessStale(requestId, await runner.run("solveAgain", again, progress()));
  if (!first) {
    const snapshot = active.puzzle.snapshot();
    sentEditCount = mazeEdits.count;
    unlessStale(
      requestId,
      await runner.run("setMaze", snapshot, undefined, [snapshot.buffer as ArrayBuffer]),
    );
  }
  const results: Result[] = first ? [first] : [];
  for (const one of questions.slice(results.length))
    results.push(unlessStale(requestId, await runner.run("solve", one, progress())));
  return results;
}

function showRecordings(recordings: Recording[]) {
  batch(() => {
    for (const [index, pane] of panes.entries()) pane.recording.value = recordings[index];
    loadTimeline(
      isSideBySide.value ? Math.max(...panes.map((pane) => pane.expansions.value)) : panes[0].length.value,
      start === "mistake" ? (recordings[0]?.losingStep ?? "end") : start,
    );
    stepOffsets.value = startOffsets;
    [start, startOffsets] = ["end", [0, 0]];
  });
}

/** Shows the answer first, then the trace of its search, and then the trade-offs. */
async function search(requestId: number) {
  trackProgress(requestId, "solving");
  unlessStale(requestId, await runner.waitBriefly());
  const questions = questionsToSolve();
  const isInPage = !wantsTradeoffs.value && questions.every((one) => isPlain(active.puzzle, one));
  if (isInPage && runner.isBusy) runner.stop();
  const results = isInPage
    ? questions.map((one) => resultOf(reviewPlain(active.puzzle, one)))
    : unlessStale(requestId, await solveInWorker(requestId, questions));
  batch(() => {
    clearResults();
    for (const [index, pane] of panes.entries()) pane.result.value = results[index];
  });
  // The checker's timeline is for the search of the user's program.
  if (isDrawing.value || workspace.value) return;

  const recordings: Recording[] = [];
  for (const one of questions)
    recordings.push(
      isInPage
        ? recordPlain(active.puzzle, one)
        : unlessStale(requestId, await runner.run("record", one, trackProgress(requestId, "recording"))),
    );
  showRecordings(recordings);
  await listTradeoffs(requestId);
}

async function listTradeoffs(requestId: number) {
  if (!wantsTradeoffs.value || tradeoffs.value) return;
  searchProgress.value = { stage: "solving", states: 0 };
  const found = await runner.run("tradeoffs", undefined);
  if (requestId !== latestRequest) return;
  tradeoffsRevision = revision.value;
  tradeoffs.value = found;
}

/**
 * The same search is about to run again, so keep the timeline's position if it is paused, or keep it playing.
 */
function preserveTimeline() {
  if (panes[0].recording.peek())
    [start, startOffsets] = [playing.peek() ? "play" : position.peek(), stepOffsets.peek()];
}

/** The code "misfit" means that the chosen algorithm cannot answer the question. */
function fail(thrown: unknown) {
  if (isNotice(thrown) && thrown.cause.code === "misfit") {
    showMessage({ kind: "note", text: `${describeNotice(words.value, thrown)} ${words.value.backToAuto}` });
    adjustQuestion({ algorithm: "auto" });
  } else if (panes[0].result.value && !isFrameHeld.value) {
    showMessage({ kind: "error", text: describeFailure(thrown) });
  } else {
    clearResults();
    solveError.value = thrown;
  }
}

/** Removes the old results from the screen, and starts a new request if one is wanted now. */
function refresh() {
  const requestId = ++latestRequest;
  if (!isDrawing.value || !autoSolve.value || area() > MAX_CELLS_TO_HOLD) {
    clearResults();
  } else if (!isFrameHeld.value) {
    isFrameHeld.value = true;
    holdTimer = setTimeout(clearResults, HOLD_MS);
  }
  // In some problems the user may walk around the outside of the maze. If a stroke blocks that way
  // (`isCramped`), the grid grows when the stroke ends, and until then the answer would be wrong.
  const waitsForStroke = () =>
    isDrawing.value && (area() > MAX_CELLS_WHILE_DRAWING || outline.value.isCramped);
  if (!autoSolve.value || waitsForStroke()) {
    if (runner.isBusy) runner.stop();
    searchProgress.value = undefined;
    return;
  }
  search(requestId)
    .catch((thrown) => requestId === latestRequest && !(thrown instanceof Cancelled) && fail(thrown))
    .finally(() => {
      if (requestId === latestRequest) searchProgress.value = undefined;
    });
}

export function startSolving() {
  // Regions have no trade-offs.
  effect(() => {
    if (findsRegions.value) wantsTradeoffs.value = false;
  });
  let lastInputs: unknown[] = [];
  effect(() => {
    const inputs = [
      revision.value,
      effectiveQuestion.value,
      autoSolve.value,
      comparison.value,
      solveCalls.value,
    ];
    const needsTradeoffs = wantsTradeoffs.value && !tradeoffs.peek();
    // A click that changed nothing leaves the answer and the timeline as they are.
    const needsSolving =
      !isDrawing.value && autoSolve.value && (!panes[0].recording.peek() || needsTradeoffs);
    const hasChanged = inputs.some((input, index) => input !== lastInputs[index]);
    if (needsSolving && !hasChanged) preserveTimeline();
    if (needsSolving || hasChanged) untracked(refresh);
    lastInputs = inputs;
  });
}
