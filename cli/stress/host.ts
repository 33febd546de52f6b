// Runs a program for the checking loop, on every core.

import { availableParallelism } from "node:os";
import type { Job, ProgramHost, Run } from "#wasm";
import { answersIn, MOST_DEBUGGING } from "../../common/programs/source.ts";
import { checking } from "../../common/words/en/checking.ts";
import { runProgram } from "./program.ts";

/** Each run of a large case may take a judge's whole memory limit. */
const MOST_AT_ONCE = 8;
/** Judges give far more stack than a shell does. */
const WITH_LARGE_STACK = [
  "sh",
  "-c",
  'ulimit -s 524288 2>/dev/null || ulimit -s "$(ulimit -H -s)"; exec "$@"',
  "sh",
];

export function progress(message: string) {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${message}`);
}

export function hostFor(command: string[], isCalled: boolean): ProgramHost {
  const started = performance.now();
  let hasLargeStack = false;

  async function runOne(job: Job): Promise<Run> {
    const hadLargeStack = hasLargeStack;
    const mostOutput = job.mostOutput + (isCalled ? MOST_DEBUGGING : 0);
    const run = await runProgram(hadLargeStack ? [...WITH_LARGE_STACK, ...command] : command, {
      ...job,
      mostOutput,
    });
    if (run.status === "SIGSEGV" && !hadLargeStack && process.platform !== "win32") {
      hasLargeStack = true;
      return runOne(job);
    }
    return isCalled ? { ...run, output: answersIn(run.output) } : run;
  }

  return {
    async run(jobs) {
      const [runs, waiting] = [[] as Run[], jobs.entries()];
      let isStuck = false;
      const lane = async () => {
        for (const [index, job] of waiting) {
          const run = await runOne(job);
          runs[index] = run;
          isStuck ||= run.ending === "timedOut" || run.ending === "flooded";
          if (isStuck) return;
        }
      };
      await Promise.all(Array.from({ length: Math.min(availableParallelism(), MOST_AT_ONCE) }, lane));
      return runs;
    },
    clock: () => (performance.now() - started) / 1000,
    progress: (stage, cases) => progress(`${checking.stages[stage]} (${cases} tried)`),
  };
}
