// Runs the checking loop in a worker thread, and runs the user's program for it on all cores.

import { availableParallelism } from "node:os";
import { MessageChannel, Worker } from "node:worker_threads";
import type { CheckOptions, Job, Report, Run } from "#tools";
import type { HostCall } from "../../common/programs/checker.ts";
import { extractAnswers, MAX_DEBUG_OUTPUT } from "../../common/programs/source.ts";
import { checking } from "../../common/words/en/checking.ts";
import { runProgram } from "./program.ts";

/** Each run of a large test case may use as much memory as a judge allows, so few run in parallel. */
const MAX_PARALLEL_RUNS = 8;
/** Judges give far more stack than a shell does. */
const WITH_LARGE_STACK = [
  "sh",
  "-c",
  'ulimit -s 524288 2>/dev/null || ulimit -s "$(ulimit -H -s)"; exec "$@"',
  "sh",
];

export function showProgress(message: string) {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${message}`);
}

/** Returns a function that runs the command on each job. It stops after a timeout or too much output. */
export function runnerFor(command: string[], usesHarness: boolean) {
  let hasLargeStack = false;

  async function runOne(job: Job): Promise<Run> {
    const hadLargeStack = hasLargeStack;
    const maxOutput = job.maxOutput + (usesHarness ? MAX_DEBUG_OUTPUT : 0);
    const run = await runProgram(hadLargeStack ? [...WITH_LARGE_STACK, ...command] : command, {
      ...job,
      maxOutput,
    });
    if (run.status === "SIGSEGV" && !hadLargeStack && process.platform !== "win32") {
      hasLargeStack = true;
      return runOne(job);
    }
    return usesHarness ? { ...run, output: extractAnswers(run.output) } : run;
  }

  return async (jobs: Job[]) => {
    const [runs, pending] = [[] as Run[], jobs.entries()];
    let isStuck = false;
    const runPending = async () => {
      for (const [index, job] of pending) {
        const run = await runOne(job);
        runs[index] = run;
        isStuck ||= run.ending === "timedOut" || run.ending === "flooded";
        if (isStuck) return;
      }
    };
    await Promise.all(
      Array.from({ length: Math.min(availableParallelism(), MAX_PARALLEL_RUNS) }, runPending),
    );
    return runs;
  };
}

/** Checks a command. `usesHarness` is true if the command is a harness that calls the user's method. */
export function checkCommand(
  problem: string,
  options: CheckOptions,
  command: string[],
  usesHarness: boolean,
) {
  const runAll = runnerFor(command, usesHarness);
  const { port1: host, port2: port } = new MessageChannel();
  const worker = new Worker(new URL("worker.js", import.meta.url), {
    workerData: { problem, options: { ...options, inARow: usesHarness }, port },
    transferList: [port],
  });
  return new Promise<Report>((resolve, reject) => {
    host.on("message", (call: HostCall) => {
      if ("jobs" in call) runAll(call.jobs).then((runs) => host.postMessage(runs), reject);
      else showProgress(`${checking.stages[call.stage]} (${call.cases} tried)`);
    });
    worker.on("message", ({ report, thrown }) => (report ? resolve(report) : reject(thrown)));
    worker.on("error", reject);
  }).finally(() => {
    host.close();
    return worker.terminate();
  });
}
