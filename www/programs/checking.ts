// Checks and traces a program in the page. A worker does the analysis, and a sandbox runs the program.

import type { Job, ProblemData, Report, Site, Stage, WatchedRun } from "#tools";
import type { HostCall } from "../../js/common/programs/checker.ts";
import { methodToCall, type Source } from "../../js/common/programs/source.ts";
import { toolsRunner } from "../engine/modules.ts";
import { withWideLong } from "./inside/c/dialects.ts";
import { Program, Refused } from "./program.ts";
import type { Logged, Outcome } from "./protocol.ts";
import type { Waiting } from "./toolchains.ts";

/** A traced run takes several times as long as a normal one. */
const WATCHED_SECONDS = 6;
const MAX_OUTPUT = 1 << 22;

export interface Checking extends Waiting {
  progress(stage: Stage | "building", cases: number): void;
}

export interface Checked {
  program: Program;
  report: Report;
  /** True if the program is correct only where `long` has 64 bits. */
  needsWideLong: boolean;
  /** The first out-of-bounds access in any run, even one that passed. */
  overrun: Outcome["overrun"];
}

const runner = toolsRunner();

/** After a run like this, the next one would most likely be just as slow. */
const isCostly = ({ ending, isSpent }: Outcome) => isSpent || ending === "timedOut" || ending === "flooded";

export const warmUpChecker = () => runner.isBusy || runner.run("problems", undefined).catch(() => {});

async function loop(
  problem: ProblemData,
  program: Program,
  plan: { seed: number; first: string[] },
  checking: Checking,
) {
  const { port1, port2 } = new MessageChannel();
  let overrun: Outcome["overrun"];
  async function runAll(jobs: Job[]) {
    const runs: Outcome[] = [];
    for (const job of jobs) {
      const run = await program.run(job, checking);
      runs.push(run);
      overrun ??= run.overrun;
      if (isCostly(run)) break;
    }
    port1.postMessage(runs);
  }
  port1.onmessage = ({ data }: MessageEvent<HostCall>) =>
    "jobs" in data
      ? runAll(data.jobs).catch((thrown) => checking.signal.aborted || runner.stop(thrown))
      : checking.progress(data.stage, data.cases);
  const stop = () => runner.stop();
  checking.signal.addEventListener("abort", stop);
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
    checking.signal.removeEventListener("abort", stop);
    port1.close();
  }
}

/**
 * Builds the first source that compiles, such as the same text as C and as C++. If none does, it throws the
 * first error.
 */
async function built(sources: Source[], problem: ProblemData, checking: Checking) {
  const refusals: Refused[] = [];
  checking.progress("building", 0);
  for (const source of sources) {
    const program = new Program(source, methodToCall(source, problem.method));
    try {
      await program.ready(checking);
      return program;
    } catch (thrown) {
      if (!(thrown instanceof Refused)) throw thrown;
      refusals.push(thrown);
    }
  }
  throw refusals[0];
}

/** Judges differ in the width of `long`, so a program fails only if it fails with both 32 and 64 bits. */
export async function check(
  sources: Source[],
  problem: ProblemData,
  plan: { seed: number; first: string[] },
  checking: Checking,
): Promise<Checked> {
  const narrow = await loop(problem, await built(sources, problem, checking), plan, checking);
  const { source } = narrow.program;
  const text = source.language.startsWith("c") ? withWideLong(source.text) : source.text;
  if (!narrow.report.failure || text === source.text) return narrow;
  const program = await built([{ ...source, text }], problem, checking).catch((thrown) =>
    thrown instanceof Refused ? undefined : Promise.reject(thrown),
  );
  if (!program) return narrow;
  const first = narrow.report.failure.texts;
  const wide = await loop(problem, program, { ...plan, first }, checking);
  (wide.report.failure ? program : narrow.program).close();
  return wide.report.failure ? narrow : { ...wide, needsWideLong: true };
}

export const runOnce = (program: Program, input: string, seconds: number, waiting: Waiting, how?: "watch") =>
  program.run({ input, seconds, mostOutput: MAX_OUTPUT + 300 * input.length }, waiting, how);

/** Runs the instrumented program on a maze. `read` analyses the logs under the chosen interpretation. */
export async function watch(
  program: Program,
  problem: ProblemData,
  snapshot: Uint8Array,
  texts: string[],
  waiting: Waiting,
) {
  const inputs = await runner.run("inputsToWatch", {
    problem: problem.id,
    snapshot,
    texts,
    inARow: program.method !== undefined,
  });
  const outcomes: (Outcome & Partial<Logged>)[] = [];
  for (const input of inputs) {
    const outcome = await runOnce(program, input, WATCHED_SECONDS, waiting, "watch");
    outcomes.push(outcome);
    if (!outcome.log || isCostly(outcome)) break;
  }
  const fields: Logged["fields"] = Object.assign({}, ...outcomes.map((outcome) => outcome.fields));
  // Prefer a struct's own field names to the names of the variables that it is unpacked into.
  const owners = new Map(
    Object.entries(fields).map(([id, names]) => [program.sites[Number(id)]?.name, names]),
  );
  const named = (site: Site, id: number) =>
    fields[id] ?? (site.probe === "read" ? owners.get(site.name) : undefined) ?? site.fields;
  const sites = program.sites.map((site, id) => ({ ...site, fields: named(site, id) }));
  // After an out-of-bounds write memory is corrupt, so the log says nothing about the search itself.
  const isSound = ({ isCut = true, overrun }: (typeof outcomes)[number]) =>
    !isCut && sites[overrun?.site ?? -1]?.probe !== "write";
  const runs = outcomes.map(
    (outcome): WatchedRun => ({ log: new Int32Array(), ...outcome, isCut: !isSound(outcome) }),
  );
  return {
    outcome: outcomes[0] as Outcome & Partial<Logged>,
    read: (chosen: number) => runner.run("readRuns", { sites, runs, chosen }),
  };
}
