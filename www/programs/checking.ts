// Checks and traces a program in the page. A worker does the analysis, and a sandbox runs the program.

import type { Job, ProblemData, Report, Site, Stage, WatchedRun } from "#tools";
import type { HostCall } from "../../js/common/programs/checker.ts";
import { methodToCall, type Source } from "../../js/common/programs/source.ts";
import { createRunner } from "../engine/modules.ts";
import { withWideLong } from "./inside/c/dialects.ts";
import { Program, SourceError } from "./program.ts";
import type { Logged, Outcome } from "./protocol.ts";
import type { RunContext } from "./toolchains.ts";

/** A traced run takes several times as long as a normal one. */
const TRACE_SECONDS = 6;
const MAX_OUTPUT = 1 << 22;

export interface CheckContext extends RunContext {
  progress(stage: Stage | "building", cases: number): void;
}

export interface CheckResult {
  program: Program;
  report: Report;
  /** True if the program is correct only where `long` has 64 bits. */
  needsWideLong: boolean;
  /** The first out-of-bounds access in any run, even one that passed. */
  overrun: Outcome["overrun"];
}

const runner = createRunner();

/** After a run like this, the next one would most likely be just as slow. */
const shouldStopAfter = ({ ending, needsRestart }: Outcome) =>
  needsRestart || ending === "timedOut" || ending === "flooded";

export const warmUpChecker = () => runner.isBusy || runner.run("problems", undefined).catch(() => {});

async function runCheckLoop(
  problem: ProblemData,
  program: Program,
  plan: { seed: number; first: string[] },
  context: CheckContext,
) {
  const { port1, port2 } = new MessageChannel();
  let overrun: Outcome["overrun"];
  async function runAll(jobs: Job[]) {
    const runs: Outcome[] = [];
    for (const job of jobs) {
      const run = await program.run(job, context);
      runs.push(run);
      overrun ??= run.overrun;
      if (shouldStopAfter(run)) break;
    }
    port1.postMessage(runs);
  }
  port1.onmessage = ({ data }: MessageEvent<HostCall>) =>
    "jobs" in data
      ? runAll(data.jobs).catch((thrown) => context.signal.aborted || runner.stop(thrown))
      : context.progress(data.stage, data.cases);
  const stop = () => runner.stop();
  context.signal.addEventListener("abort", stop);
  // Python is two or three times slower here than on a judge.
  const options = {
    ...plan,
    inARow: program.method !== undefined,
    isQuick: true,
    forgivesLarge: program.source.language === "python",
  };
  try {
    const report = await runner.run("check", { problem: problem.id, options, port: port2 }, undefined, [
      port2,
    ]);
    return { program, report, overrun, needsWideLong: false };
  } catch (thrown) {
    program.close();
    throw thrown;
  } finally {
    context.signal.removeEventListener("abort", stop);
    port1.close();
  }
}

/**
 * Builds the first source that compiles, such as the same text as C and as C++. If none does, it throws the
 * first error.
 */
async function buildFirst(sources: Source[], problem: ProblemData, context: CheckContext) {
  const errors: SourceError[] = [];
  context.progress("building", 0);
  for (const source of sources) {
    const program = new Program(source, methodToCall(source, problem.method));
    try {
      await program.ready(context);
      return program;
    } catch (thrown) {
      if (!(thrown instanceof SourceError)) throw thrown;
      errors.push(thrown);
    }
  }
  throw errors[0];
}

/** Judges differ in the width of `long`, so a program fails only if it fails with both 32 and 64 bits. */
export async function check(
  sources: Source[],
  problem: ProblemData,
  plan: { seed: number; first: string[] },
  context: CheckContext,
): Promise<CheckResult> {
  const narrow = await runCheckLoop(problem, await buildFirst(sources, problem, context), plan, context);
  const { source } = narrow.program;
  const text = source.language.startsWith("c") ? withWideLong(source.text) : source.text;
  if (!narrow.report.failure || text === source.text) return narrow;
  const program = await buildFirst([{ ...source, text }], problem, context).catch((thrown) =>
    thrown instanceof SourceError ? undefined : Promise.reject(thrown),
  );
  if (!program) return narrow;
  const first = narrow.report.failure.texts;
  const wide = await runCheckLoop(problem, program, { ...plan, first }, context);
  (wide.report.failure ? program : narrow.program).close();
  return wide.report.failure ? narrow : { ...wide, needsWideLong: true };
}

export const runOnce = (
  program: Program,
  input: string,
  seconds: number,
  context: RunContext,
  mode?: "watch",
) => program.run({ input, seconds, maxOutput: MAX_OUTPUT + 300 * input.length }, context, mode);

/** Runs the instrumented program on a maze. `read` analyses the logs under the chosen interpretation. */
export async function traceProgram(
  program: Program,
  problem: ProblemData,
  snapshot: Uint8Array,
  texts: string[],
  context: RunContext,
) {
  const inputs = await runner.run("inputsToWatch", {
    problem: problem.id,
    snapshot,
    texts,
    inARow: program.method !== undefined,
  });
  const outcomes: (Outcome & Partial<Logged>)[] = [];
  for (const input of inputs) {
    const outcome = await runOnce(program, input, TRACE_SECONDS, context, "watch");
    outcomes.push(outcome);
    if (!outcome.log || shouldStopAfter(outcome)) break;
  }
  const fields: Logged["fields"] = Object.assign({}, ...outcomes.map((outcome) => outcome.fields));
  // Prefer a struct's own field names to the names of the variables that it is unpacked into.
  const fieldsByContainer = new Map(
    Object.entries(fields).map(([id, names]) => [program.sites[Number(id)]?.name, names]),
  );
  const fieldNames = (site: Site, id: number) =>
    fields[id] ?? (site.probe === "read" ? fieldsByContainer.get(site.name) : undefined) ?? site.fields;
  const sites = program.sites.map((site, id) => ({ ...site, fields: fieldNames(site, id) }));
  // After an out-of-bounds write memory is corrupt, so the log says nothing about the search itself.
  const isUsable = ({ isCut = true, overrun }: (typeof outcomes)[number]) =>
    !isCut && sites[overrun?.site ?? -1]?.probe !== "write";
  const runs = outcomes.map(
    (outcome): WatchedRun => ({ log: new Int32Array(), ...outcome, isCut: !isUsable(outcome) }),
  );
  return {
    outcome: outcomes[0] as Outcome & Partial<Logged>,
    read: (chosen: number) => runner.run("readRuns", { sites, runs, chosen }),
  };
}
