// Checks a user's program in the page. A worker chooses the test cases and judges the output, and a sandbox
// runs the program. To *trace* a program is to run it with *probes*: added calls that log what its search
// does.

import type { Job, Options, ProblemData, Stage, Traces } from "#tools";
import { serveProgram } from "../../js/runner/host-side.ts";
import { collectTraces } from "../../js/runner/log.ts";
import { ifSourceError } from "../../js/runner/program.ts";
import type { Reference } from "../../js/runner/reference.ts";
import type { Source, Submission } from "../../js/runner/source.ts";
import type { WatchedMaze } from "../engine/check-jobs.ts";
import { createRunner } from "../engine/modules.ts";
import { buildFirst, buildReference, SLOWDOWN, servedReference, withWideLongs } from "./building.ts";
import type { SandboxedProgram } from "./program.ts";
import type { RunContext } from "./toolchains.ts";

export interface CheckContext extends RunContext {
  progress(stage: Stage | "building", cases: number): void;
}

export interface BuiltPrograms {
  program: SandboxedProgram;
  /** It is undefined unless the problem needs one. */
  reference: SandboxedProgram | undefined;
}

interface CheckPlan {
  seed: number;
  /** The test cases of an input to try before any other, such as the one that failed last time. */
  first: string[];
  reference?: Reference;
}

/** The user's program and the problem's reference, each in every language that it may be in. */
export interface Sources {
  program: Source[];
  reference: Source[] | undefined;
}

const runner = createRunner();

/** Starts the worker before the first check needs it, by giving it a small job. */
export const warmUpChecker = () => runner.isBusy || runner.run("problems", undefined).catch(() => {});

export const optionsFor = (
  { language, method }: Submission,
  { seed = 1, first, reference }: Partial<CheckPlan>,
): Options => ({
  seed,
  first,
  reference: reference?.options,
  language,
  slowdown: SLOWDOWN[language],
  callsMethod: method !== undefined,
});

async function runCheckLoop(
  problem: ProblemData,
  program: SandboxedProgram,
  plan: CheckPlan,
  context: CheckContext,
) {
  const options = { ...optionsFor(program.submission, plan), source: program.submission.text };
  const stop = () => runner.stop();
  context.signal.addEventListener("abort", stop);
  try {
    const report = await serveProgram(program, plan.reference, context.progress, (port) =>
      runner.run("check", { problem: problem.id, options, port }, undefined, [port]),
    );
    return { program, report, needsWideLong: false };
  } catch (thrown) {
    if (!context.signal.aborted) stop();
    program.close();
    throw thrown;
  } finally {
    context.signal.removeEventListener("abort", stop);
  }
}

/** Judges differ in the width of `long`, so a program fails only if it fails with both 32 and 64 bits. */
async function checkWithEachLong(
  sources: Source[],
  problem: ProblemData,
  plan: CheckPlan,
  context: CheckContext,
) {
  const built = await buildFirst([...sources, ...withWideLongs(sources)], problem, context);
  const narrow = await runCheckLoop(problem, built, plan, context);
  const wideSources = withWideLongs([built.submission]);
  if (!narrow.report.failure || !wideSources.length) return narrow;
  // Closing is safe, since a closed program starts a new sandbox when it is run again.
  narrow.program.close();
  context.progress("building", 0);
  const program = await buildFirst(wideSources, problem, context).catch(ifSourceError(undefined));
  if (!program) return narrow;
  const first = narrow.report.failure.texts;
  const wide = await runCheckLoop(problem, program, { ...plan, first }, context);
  // If both fail, the failure with 64 bits is shown, since the other may be an overflow that the judge lacks.
  return { ...wide, needsWideLong: !wide.report.failure };
}

/** Pass the result to `closePrograms` when they are no longer needed. */
export async function check(sources: Sources, problem: ProblemData, plan: CheckPlan, context: CheckContext) {
  context.progress("building", 0);
  const reference = sources.reference && (await buildReference(sources.reference, problem, context));
  try {
    const withReference = { ...plan, reference: servedReference(reference) };
    return { ...(await checkWithEachLong(sources.program, problem, withReference, context)), reference };
  } catch (thrown) {
    reference?.close();
    throw thrown;
  }
}

export function closePrograms({ program, reference }: BuiltPrograms) {
  program.close();
  reference?.close();
}

/**
 * Traces a program on a maze, by calling `trace` with the inputs that the analysis needs. Returns the maze's
 * input, the logs, and `read`, which analyses the logs with the chosen guess at the queue and the position variables. A
 * `reference` is asked for its answer to the maze.
 */
export async function followSearch(
  maze: WatchedMaze,
  trace: (jobs: Job[]) => Promise<Traces | undefined>,
  reference?: Pick<Reference, "run">,
) {
  const jobs = await runner.run("jobsToTrace", maze);
  const traces = await trace(jobs);
  if (!traces) return undefined;
  const [referenceRun] = (await reference?.run(jobs.slice(0, 1))) ?? [];
  return {
    input: jobs[0]?.input,
    traces,
    read: (chosen: number) => runner.run("readTraces", { traces, chosen, referenceRun }),
  };
}

/**
 * The first job is the maze on screen. It is run in "checked" mode, which also finds the line of a crash. A
 * program without probes is only run.
 */
export async function traceInSandbox(program: SandboxedProgram, [first, ...others]: Job[]) {
  const checked = { ...(first as Job), mode: "checked" as const };
  return (await program.trace([checked, ...others])) ?? collectTraces([], await program.run([checked]));
}
