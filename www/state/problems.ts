// The judge problems that the page knows: the built-in ones and the user's own.
//
// The *id* of a built-in problem is its `name`, such as "boj2178". A user's problem has no name, and its id
// is its `file`, which is the whole text of its TOML file.

import { computed, signal } from "@preact/signals";
import type { ProblemData } from "#tools";
import { createRunner } from "../engine/modules.ts";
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
import { showError } from "./messages.ts";
import { words } from "./preferences.ts";

const runner = createRunner() as Runner<ProblemJobs>;
let queue: Promise<unknown> = Promise.resolve();

/** Runs a job in the worker. These jobs are fast, so they are queued and never cancel each other. */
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
/** Every custom problem that has been parsed, keyed by its file, whether or not it is saved. */
const parsedProblems = signal(new Map<string, ProblemData>());

/** The id of the problem that the current maze is a test case of. */
export const problemOnScreen = computed(() => outline.value.origin?.file ?? outline.value.origin?.problem);

export const problemWithId = (id = "") =>
  builtInProblems.value.find((problem) => problem.id === id) ?? parsedProblems.value.get(id);

/** Such as "HDU 1728", in the user's language. */
export const labelOf = ({ label }: Pick<ProblemData, "label">) => words.value.problems.judgeName(label);

/** Such as "HDU 1728: Escape the maze". A problem of the user's own has only a title. */
export const fullTitle = (problem: ProblemData) =>
  [...new Set([labelOf(problem), words.value.problems.titleOf(problem)])].join(": ");

/** The saved problems, including deleted ones that can still be restored. */
export const savedProblems = computed(() =>
  ownProblems().flatMap((record) => {
    const problem = parsedProblems.value.get(record.file);
    return problem ? [{ record, problem }] : [];
  }),
);

/** The listed problems, plus that of the current maze. */
export const allProblems = computed(() => {
  const own = savedProblems.value.flatMap(({ record, problem }) => (record.deleted ? [] : problem));
  return [...new Set([own, problemWithId(problemOnScreen.value) ?? [], builtInProblems.value].flat())];
});

/** Loads a problem by its id. One that came in a link or a file is added to the user's list. */
export async function loadProblem(id: string) {
  const problem = problemWithId(id) ?? (await problemJob("findProblem", id));
  if (problem.name) return problem;
  if (!parsedProblems.value.has(id)) parsedProblems.value = new Map(parsedProblems.value).set(id, problem);
  if (!ownProblemWith(id)) addOwnProblem(id);
  return problem;
}

/** Call this before showing the problems. */
export async function loadProblems() {
  try {
    if (!builtInProblems.value.length) builtInProblems.value = await problemJob("problems", undefined);
    const files = [outline.value.origin?.file ?? [], ownProblems().map(({ file }) => file)].flat();
    // A problem saved by a newer release may fail to parse, and that must not hide the others.
    await Promise.allSettled(files.map(loadProblem));
  } catch (thrown) {
    showError(thrown);
  }
}
