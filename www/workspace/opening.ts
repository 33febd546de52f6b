// Opens what the checker is asked to show: a problem, a result of the command, or the example of a first visit.

import { Puzzle } from "#page";
import type { ProblemData } from "#tools";
import { readRecording, recordingPath } from "../../js/runner/recording.ts";
import { openTemplate } from "../dialogs/New.tsx";
import { showError } from "../state/messages.ts";
import { openDocument } from "../state/opening.ts";
import { labelOf, loadProblem, problemJob, problemOnScreen } from "../state/problems.ts";
import { type WorkspaceRequest, workspace } from "../state/workspace.ts";
import { readText } from "../storage/web-storage.ts";
import { code, problem, selectProblem, showProgram, showSample } from "./code.ts";
import { restoreCheck } from "./kept-check.ts";
import { clearMazeRun } from "./maze-run.ts";
import { result } from "./result.ts";
import { sampleFor } from "./samples.ts";
import { checkCode, clearCheck, showRecording } from "./session.ts";
import { words } from "./words.ts";

const FIRST_PROBLEM = "lc1293";

/** The request that this file has put in place of one that it has carried out. */
let settled: WorkspaceRequest | undefined;

/** Opens the maze of the statement's first sample, or an empty test case if it has none that can be read. */
async function openSampleMaze(target: ProblemData) {
  const { input, output = "" } = target.statement.samples[0] ?? {};
  const read =
    input && (await problemJob("trySample", { problem: target.id, input, output }).catch(() => {}));
  if (!workspace.value || problem.value !== target) return;
  if (read)
    openDocument(
      Puzzle.restore(read.snapshot),
      { name: labelOf(target) },
      { solved: false, keepsDialog: true },
    );
  else await openTemplate(target);
}

/** With `isNew`, it also opens a test case, unless the maze on screen is one of this problem's. */
export async function switchProblem(id: string, isNew: boolean) {
  const next = await loadProblem(id);
  if (!workspace.value) return;
  if (problem.value && next.id !== problem.value.id) clearCheck();
  if (isNew || next.id !== problem.value?.id) selectProblem(next);
  settled = workspace.value = { problem: next.id };
  if (isNew && problemOnScreen.value !== next.id) await openSampleMaze(next);
  if (workspace.value && !result.value) clearMazeRun();
}

/** Switches to another problem, and takes a copy of the editor's code along. */
export async function moveCodeTo({ id }: ProblemData) {
  const { text, language } = code.value;
  await switchProblem(id, true);
  showProgram({ text, language });
}

/** Checks a built-in wrong solution, of this problem or of a similar one. */
export async function trySample(target: ProblemData) {
  const { problem: id, text } = sampleFor(target);
  if (id !== target.id) await switchProblem(id, false);
  showSample(text);
  await checkCode({ showsCause: true });
}

/** A recording is the result of a check that `mazelab stress --open` has made, and serves under a token. */
async function openRecording(token: string) {
  const response = await fetch(recordingPath(token)).catch(() => undefined);
  if (!response?.ok) throw new Error(words.value.workspace.resultGone);
  const recording = readRecording(await response.text());
  await switchProblem(recording.problem, false);
  await showRecording(recording, problem.value as ProblemData);
}

async function carryOut({ problem: named, isNew = !named, result: token }: WorkspaceRequest) {
  if (token) return openRecording(token);
  const id = named ?? problemOnScreen.value ?? readText("localStorage", "lastProblem") ?? problem.value?.id;
  await switchProblem(id ?? FIRST_PROBLEM, isNew);
  if (!workspace.value || !problem.value) return;
  if (!id && !code.value.text) await trySample(problem.value);
  else if (!named || !isNew) await restoreCheck();
}

export function openRequest(request: WorkspaceRequest | undefined) {
  if (!request || request === settled) return;
  carryOut(request).catch((thrown) => {
    showError(thrown);
    return switchProblem(FIRST_PROBLEM, false);
  });
}
