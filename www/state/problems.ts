// The problems on offer: those that come with Mazelab, and the user's own.

import { computed, signal } from "@preact/signals";
import type { ProblemData } from "#wasm";
import { fullRunner } from "../engine/modules.ts";
import type { ProblemJobs } from "../engine/problem-jobs.ts";
import type { Runner } from "../engine/runner.ts";
import { outline } from "./document.ts";
import { complain } from "./messages.ts";
import { remembered } from "./preferences.ts";

const MOST_OWN = 20;

const runner = fullRunner() as Runner<ProblemJobs>;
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

const readOwn = (): string[] => JSON.parse(remembered("localStorage", "ownProblems") ?? "[]");

const builtIn = signal<ProblemData[]>([]);
const own = signal<ProblemData[]>([]);

export const allProblems = computed(() => [...own.value, ...builtIn.value]);

/** The id of the problem that the maze on screen is a case of. */
export const problemOnScreen = computed(() => outline.value.origin?.file ?? outline.value.origin?.problem);

export const problemWithId = (id: string | undefined) =>
  allProblems.value.find((problem) => problem.id === id);

/** Call when the problems are about to be shown. The own ones include that of the maze on screen. */
export async function loadProblems() {
  try {
    if (!builtIn.peek().length) builtIn.value = await problemJob("problems", undefined);
    const files = new Set([outline.peek().origin?.file ?? [], readOwn()].flat());
    const found = await Promise.allSettled([...files].map((file) => problemJob("findProblem", file)));
    own.value = found.flatMap((one) => (one.status === "fulfilled" && !one.value.name ? [one.value] : []));
  } catch (thrown) {
    complain(thrown);
  }
}

/** It takes the place of an earlier version, which is one with the same title. */
export function keepOwnProblem(problem: ProblemData) {
  if (problem.name) return;
  const replaced = own.value.filter(({ title, label }) => title === problem.title && label === problem.label);
  const others = readOwn().filter((file) => file !== problem.id && !replaced.some(({ id }) => id === file));
  remembered("localStorage", "ownProblems", JSON.stringify([problem.id, ...others].slice(0, MOST_OWN)));
  own.value = [problem, ...own.value.filter((one) => !replaced.includes(one))];
}
