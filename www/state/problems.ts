// The problems on offer: those that come with Mazelab, and the user's own.

import { computed, signal } from "@preact/signals";
import type { ProblemData } from "#tools";
import { toolsRunner } from "../engine/modules.ts";
import type { ProblemJobs } from "../engine/problem-jobs.ts";
import type { Runner } from "../engine/runner.ts";
import {
  addOwnProblem,
  migrateOwnProblems,
  ownProblems,
  ownProblemWith,
  purgeExpiredProblems,
} from "../storage/own-problems.ts";
import { outline } from "./document.ts";
import { complain } from "./messages.ts";

const runner = toolsRunner() as Runner<ProblemJobs>;
let queue: Promise<unknown> = Promise.resolve();

/** These are quick, so each waits its turn and none cancels another. */
export function problemJob<Name extends keyof ProblemJobs>(
  name: Name,
  input: Parameters<ProblemJobs[Name]>[0],
) {
  const result = queue.then(() => runner.run(name, input));
  queue = result.catch(() => {});
  return result;
}

migrateOwnProblems();
purgeExpiredProblems();

export const builtInProblems = signal<ProblemData[]>([]);
/** By file: every problem of the user's own that has been read, whether or not it is in the list. */
const described = signal(new Map<string, ProblemData>());

/** The id of the problem that the maze on screen is a case of. */
export const problemOnScreen = computed(() => outline.value.origin?.file ?? outline.value.origin?.problem);

export const problemWithId = (id = "") =>
  builtInProblems.value.find((problem) => problem.id === id) ?? described.value.get(id);

/** The saved ones, with those that are deleted but can be restored. */
export const savedProblems = computed(() =>
  ownProblems().flatMap((record) => {
    const problem = described.value.get(record.file);
    return problem ? [{ record, problem }] : [];
  }),
);

/** Those in the list, and that of the maze on screen. */
export const allProblems = computed(() => {
  const own = savedProblems.value.flatMap(({ record, problem }) => (record.deleted ? [] : problem));
  return [...new Set([own, problemWithId(problemOnScreen.value) ?? [], builtInProblems.value].flat())];
});

/** Reads a problem by its name or its file. One that came in a link or a file joins the list. */
export async function meetProblem(id: string) {
  const problem = problemWithId(id) ?? (await problemJob("findProblem", id));
  if (problem.name) return problem;
  if (!described.value.has(id)) described.value = new Map(described.value).set(id, problem);
  if (!ownProblemWith(id)) addOwnProblem(id);
  return problem;
}

/** Call when the problems are about to be shown. */
export async function loadProblems() {
  try {
    if (!builtInProblems.value.length) builtInProblems.value = await problemJob("problems", undefined);
    const files = [outline.value.origin?.file ?? [], ownProblems().map(({ file }) => file)].flat();
    // One that a later release wrote may be unreadable, and must not hide the others.
    await Promise.allSettled(files.map(meetProblem));
  } catch (thrown) {
    complain(thrown);
  }
}
