// One press of Check, and the runs on the maze on screen that follow from it.

import { batch, computed, signal } from "@preact/signals";
import { Puzzle } from "#page";
import type { ProblemData, Stage, WatchedData } from "#tools";
import type { Compiler } from "../../js/common/compilers.ts";
import { inspecting } from "../canvas/scene.ts";
import { Cancelled } from "../engine/runner.ts";
import { type Checked, type Checking, check, runOnce, watch } from "../programs/checking.ts";
import { type Outcome, SOURCE_NAME } from "../programs/protocol.ts";
import { annotateCase, area, currentCase, doc, held, revision } from "../state/document.ts";
import { lanes } from "../state/lanes.ts";
import { open } from "../state/opening.ts";
import { words } from "../state/preferences.ts";
import { live, previewed, solve } from "../state/solving.ts";
import { load } from "../state/timeline.ts";
import { change, code, problem, recognised } from "./code.ts";
import { readingsOf } from "./languages.ts";

/** A larger search is too long to follow, and too long to log. */
const MAX_WATCHED_CELLS = 10_000;

export type Activity =
  { stage: Stage | "building" | "watching"; cases: number } | { compiler: Compiler; share: number };

/** A run on the maze on screen. It is absent in part if that maze is too large, or not one of the problem's. */
export interface Viewing {
  isDrawn: boolean;
  outcome?: Outcome;
  crashLine?: number;
  watched?: WatchedData;
  isCut?: boolean;
  chosen: number;
  refusal?: unknown;
}

export const activity = signal<Activity | undefined>(undefined);
/** With the text that it is about. */
export const result = signal<({ text: string } & (Checked | { thrown: unknown })) | undefined>(undefined);
export const viewing = signal<Viewing | undefined>(undefined);

export const isCurrent = computed(() => result.value?.text === code.value.text);

let work = new AbortController();
let reread: ((chosen: number) => Promise<WatchedData | undefined>) | undefined;
/** The revision that was last run on. */
let viewed = -1;
/** A program that has passed gets other cases next time. */
let seed = 1;

export function stop() {
  work.abort();
  activity.value = undefined;
}

export function forget() {
  stop();
  if (result.value && "program" in result.value) result.value.program.close();
  result.value = viewing.value = undefined;
}

function begin(): Checking {
  work.abort();
  work = new AbortController();
  const { signal } = work;
  const note = (next: Activity) => {
    if (!signal.aborted) activity.value = next;
  };
  return {
    signal,
    progress: (stage, cases) => note({ stage, cases }),
    downloading: (compiler, share) => note(share < 1 ? { compiler, share } : { stage: "building", cases: 0 }),
  };
}

function project({ watched }: Viewing) {
  const { trace, fatal } = watched?.film ?? {};
  inspecting.value = trace !== undefined;
  if (!trace) return watched?.hasStart === false ? undefined : solve("end");
  live.value = false;
  const failure = currentCase.value?.failure;
  if (failure && fatal) annotateCase({ failure: { ...failure, cell: fatal.arrival.at } });
  batch(() => {
    lanes[0].recording.value = {
      trace,
      counters: { expanded: 0, revisits: 0, largestQueue: 0 },
      fatal: undefined,
    };
    previewed.value = fatal?.lostRoute.length
      ? { path: Uint32Array.from(fatal.lostRoute.flat()) }
      : undefined;
    load(trace.length, fatal?.position ?? "end");
  });
}

/** `texts` are the failing input's cases, or none for a maze that is drawn. */
async function view(
  { program, report }: Checked,
  of: ProblemData,
  texts: string[],
  checking: Checking,
): Promise<Viewing> {
  const [isDrawn, failure] = [!texts.length, report.failure];
  viewed = revision.value;
  activity.value = { stage: "watching", cases: report.cases };
  const canWatch = area() <= MAX_WATCHED_CELLS && (isDrawn || failure?.fragment !== undefined);
  const isEndless = report.verdict === "slow" || failure?.run.ending === "flooded";
  // A failure to follow the search must not cost what a plain run shows, such as the line of a crash.
  let refusal: unknown;
  const noteRefusal = (thrown: unknown) => {
    if (thrown instanceof Cancelled) throw thrown;
    refusal = thrown;
    return undefined;
  };
  const ran =
    canWatch && (isDrawn || !isEndless)
      ? await watch(program, of, held.puzzle.snapshot(), texts, checking).catch(noteRefusal)
      : undefined;
  const isRerun = !ran && !isDrawn && failure && !isEndless;
  const outcome = isRerun ? await runOnce(program, failure.input, failure.seconds, checking) : ran?.outcome;
  const crashLine =
    outcome && outcome.ending !== "exited" ? await program.lineOf(outcome, checking) : undefined;
  reread = ran?.read;
  const watched = await ran?.read(0).catch(noteRefusal);
  return { isDrawn, outcome, crashLine, watched, isCut: ran?.outcome.isCut, chosen: 0, refusal };
}

/** What an earlier check found on the maze on screen is about another program, or an earlier form of this one. */
function dropFinding() {
  if (doc.value.cases.length < 2 && currentCase.value?.failure) annotateCase({ failure: undefined });
}

/** `show` puts another program in the editor, to which the last verdict does not apply. */
export function switchProgram(show: () => void) {
  forget();
  dropFinding();
  show();
  if (!inspecting.value) return;
  inspecting.value = false;
  solve("end");
}

function showViewing(next: Viewing) {
  // An edit meanwhile makes it a run on another maze.
  if (viewed !== revision.value) return;
  viewing.value = next;
  if (!next.refusal) project(next);
}

export async function checkCode() {
  const [of, { text, language: chosen, failing = [] }] = [problem.value, code.value];
  const language = chosen ?? recognised.value;
  if (!of) return;
  forget();
  if (!language || language === "other") {
    result.value = { text, thrown: new UnknownLanguage() };
    return;
  }
  const checking = begin();
  try {
    const sources = readingsOf(language, chosen !== undefined).map((one) => ({
      language: one,
      text,
      name: SOURCE_NAME,
    }));
    const checked = await check(sources, of, { seed, first: failing }, checking);
    const { failure } = checked.report;
    if (failure) change({ failing: failure.texts });
    else seed += 1;
    if (!failure?.fragment) dropFinding();
    if (failure?.fragment)
      open(
        Puzzle.ofLink(`#${failure.fragment}`),
        { name: `${of.label}: ${words.value.check}` },
        { solved: false },
      );
    const unwatched = (refusal: unknown) =>
      refusal instanceof Cancelled ? Promise.reject(refusal) : { isDrawn: !failure, chosen: 0, refusal };
    const shown = await view(checked, of, failure?.texts.slice(0, failure.caseNumber) ?? [], checking).catch(
      unwatched,
    );
    if (checking.signal.aborted) return checked.program.close();
    showViewing(shown);
    result.value = { text, ...checked };
  } catch (thrown) {
    if (!checking.signal.aborted) result.value = { text, thrown };
  } finally {
    if (!checking.signal.aborted) activity.value = undefined;
  }
}

export class UnknownLanguage extends Error {}

/** The program that was checked runs again whenever the maze changes, until its code is edited. */
export async function followMaze() {
  const [checked, of] = [result.peek(), problem.peek()];
  if (viewed === revision.peek() || !checked || !("program" in checked) || !of) return;
  viewing.value = undefined;
  if (!isCurrent.peek()) return;
  const checking = begin();
  const shown = await view(checked, of, [], checking).catch((refusal) => ({
    isDrawn: true,
    chosen: 0,
    refusal,
  }));
  if (checking.signal.aborted) return;
  activity.value = undefined;
  showViewing(shown);
}

export async function chooseReading(chosen: number) {
  const [before, watched] = [viewing.value, await reread?.(chosen)];
  if (before && before === viewing.value) showViewing({ ...before, watched, chosen });
}
