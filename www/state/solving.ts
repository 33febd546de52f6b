// Solves again whenever the maze or the question changes, to update the answer, its trace and the trade-offs.

import { batch, effect, signal, untracked } from "@preact/signals";
import { type Changes, isPlain, type Recording, type RouteData, recordPlain, reviewPlain } from "#page";
import type { TradeoffsData } from "#tools";
import { describeNotice, isNotice } from "../../js/common/describe.ts";
import { toolsRunner } from "../engine/modules.ts";
import { resultOf } from "../engine/result.ts";
import { Cancelled } from "../engine/runner.ts";
import { area, asked, edition, held, outline, question, revision, stroking } from "./document.ts";
import { amend } from "./editing.ts";
import { isPaired, lanes, type Result, rival } from "./lanes.ts";
import { describeFailure, tell } from "./messages.ts";
import { words } from "./preferences.ts";
import { carving, load, nudges, playing, position } from "./timeline.ts";

/** In a larger maze the search waits for the stroke to end. */
const MAX_CELLS_WHILE_DRAWING = 1_100_000;
/** During a stroke, the previous frame is held this long while the new route is found, to avoid flicker. */
const HOLD_MS = 34;

/** True once Solve has been pressed. From then on, every change is solved automatically. */
export const live = signal(false);
export const wantsTradeoffs = signal(false);
export const tradeoffs = signal<TradeoffsData | undefined>(undefined);
export const previewed = signal<Pick<RouteData, "path"> | undefined>(undefined);
export const failure = signal<unknown>(undefined);
export const work = signal<{ stage: "solving" | "recording"; states: number } | undefined>(undefined);
export const holding = signal(false);

/**
 * The worker starts only for a question that the page module cannot solve, so the first answer needs no more
 * downloads.
 */
const runner = toolsRunner();
let sentEdition = -1;
const requests = signal(0);
let ticket = 0;
let holdTimer: ReturnType<typeof setTimeout> | undefined;
/** Where the timeline starts when the next trace arrives. */
let start: Parameters<typeof load>[1] | "mistake" = "end";
let startNudges: typeof nudges.value = [0, 0];
/** The revision that the trade-offs were listed for. */
let tradeoffsFor = -1;

export function solve(from: typeof start = "play", nudged: typeof startNudges = [0, 0]) {
  [start, startNudges] = [from, nudged];
  batch(() => {
    carving.value = undefined;
    live.value = true;
    requests.value += 1;
  });
}

export function stopWork() {
  runner.stop();
  batch(() => {
    work.value = undefined;
    if (!lanes[0].result.value) failure.value = new Cancelled();
  });
}

function forget() {
  clearTimeout(holdTimer);
  batch(() => {
    holding.value = false;
    failure.value = previewed.value = undefined;
    for (const lane of lanes) lane.result.value = lane.recording.value = undefined;
    if (tradeoffsFor !== revision.value) tradeoffs.value = undefined;
    if (!carving.value) load(0, "end");
  });
}

function fits(one: Changes) {
  return held.puzzle.fits(one).find(({ algorithm }) => algorithm === one.algorithm)?.grade !== undefined;
}

async function search(mine: number) {
  const watch = (stage: "solving" | "recording") => {
    work.value = { stage, states: 0 };
    return (states: number) => {
      if (mine === ticket) work.value = { stage, states };
    };
  };
  /** Cancels this search if a newer one has started. */
  const current = <T>(value: T) => {
    if (mine !== ticket) throw new Cancelled();
    return value;
  };
  watch("solving");
  current(await runner.settle());
  const second = rival.value && { ...asked.value, ...rival.value, heuristic: rival.value.heuristic ?? null };
  if (second && !fits(second)) rival.value = undefined;
  const questions = [asked.value, ...(second && rival.value ? [second] : [])];
  const isInPage = !wantsTradeoffs.value && questions.every((one) => isPlain(held.puzzle, one));
  if (isInPage && runner.isBusy) runner.stop();
  const solveInWorker = async () => {
    // A new worker has no maze, so `solveAgain` may return nothing.
    const again = { own: question.value, asked: asked.value };
    const first =
      sentEdition === edition.count && current(await runner.run("solveAgain", again, watch("solving")));
    if (!first) {
      const snapshot = held.puzzle.snapshot();
      sentEdition = edition.count;
      current(await runner.run("setMaze", snapshot, undefined, [snapshot.buffer as ArrayBuffer]));
    }
    const results: Result[] = first ? [first] : [];
    for (const one of questions.slice(results.length))
      results.push(current(await runner.run("solve", one, watch("solving"))));
    return results;
  };
  const results = isInPage
    ? questions.map((one) => resultOf(reviewPlain(held.puzzle, one)))
    : current(await solveInWorker());
  batch(() => {
    forget();
    for (const [index, lane] of lanes.entries()) lane.result.value = results[index];
  });
  if (stroking.value) return;

  const recordings: Recording[] = [];
  for (const one of questions)
    recordings.push(
      isInPage ? recordPlain(held.puzzle, one) : current(await runner.run("record", one, watch("recording"))),
    );
  batch(() => {
    for (const [index, lane] of lanes.entries()) lane.recording.value = recordings[index];
    load(
      isPaired.value ? Math.max(...lanes.map((lane) => lane.expansions.value)) : lanes[0].length.value,
      start === "mistake" ? (recordings[0]?.fatal ?? "end") : start,
    );
    [nudges.value, start, startNudges] = [startNudges, "end", [0, 0]];
  });
  await listTradeoffs(mine);
}

async function listTradeoffs(mine: number) {
  if (!wantsTradeoffs.value || tradeoffs.value) return;
  work.value = { stage: "solving", states: 0 };
  const found = await runner.run("tradeoffs", undefined);
  if (mine !== ticket) return;
  tradeoffsFor = revision.value;
  tradeoffs.value = found;
}

/**
 * The same search is about to run again, so keep the timeline's position if it is paused, or keep it playing.
 */
function keepTimeline() {
  if (lanes[0].recording.peek())
    [start, startNudges] = [playing.peek() ? "play" : position.peek(), nudges.peek()];
}

function fail(thrown: unknown) {
  if (isNotice(thrown) && thrown.cause.code === "misfit") {
    tell({ kind: "note", text: `${describeNotice(words.value, thrown)} ${words.value.backToAuto}` });
    amend({ algorithm: "auto" });
  } else if (lanes[0].result.value && !holding.value) {
    tell({ kind: "error", text: describeFailure(thrown) });
  } else {
    forget();
    failure.value = thrown;
  }
}

function refresh() {
  const mine = ++ticket;
  if (!stroking.value || !live.value || area() > MAX_CELLS_WHILE_DRAWING / 10) {
    forget();
  } else if (!holding.value) {
    holding.value = true;
    holdTimer = setTimeout(forget, HOLD_MS);
  }
  // An unbounded grid grows only when the stroke ends. Until then its edge would act as a wall, so wait.
  if (!live.value || (stroking.value && (area() > MAX_CELLS_WHILE_DRAWING || outline.value.isCramped))) {
    if (runner.isBusy) runner.stop();
    work.value = undefined;
    return;
  }
  search(mine)
    .catch((thrown) => mine === ticket && !(thrown instanceof Cancelled) && fail(thrown))
    .finally(() => {
      if (mine === ticket) work.value = undefined;
    });
}

export function startSolving() {
  let seen: unknown[] = [];
  effect(() => {
    const inputs = [revision.value, asked.value, live.value, rival.value, requests.value];
    const owesTradeoffs = wantsTradeoffs.value && !tradeoffs.peek();
    // A click that changed nothing leaves the answer and the timeline as they are.
    const isOwed = !stroking.value && live.value && (!lanes[0].recording.peek() || owesTradeoffs);
    const hasChanged = inputs.some((input, index) => input !== seen[index]);
    if (isOwed && !hasChanged) keepTimeline();
    if (isOwed || hasChanged) untracked(refresh);
    seen = inputs;
  });
}
