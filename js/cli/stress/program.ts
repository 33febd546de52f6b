// Runs the user's program on one input, without a shell and with limits on time and output.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { finished } from "node:stream/promises";
import { setImmediate, setTimeout } from "node:timers/promises";
import type { Job, Run } from "#tools";
import { startProgram } from "./start.ts";

const MAX_STDERR_CHARACTERS = 2000;
/** How long to keep reading after the program exits, in case a child process still holds its output open. */
const DRAIN_MS = 50;

function whyNotStarted(program: string, code: string | undefined) {
  if (code !== "ENOENT") return `is it compiled and executable? (${code})`;
  if (existsSync(program) && !program.includes("/")) return `for the file in this folder, write ./${program}`;
  return `there is no such program${program.includes(" ") ? ". Give a command and its arguments without quotes" : ""}`;
}

function cannotStart(program = "", { code }: NodeJS.ErrnoException) {
  return new Error(`Cannot start “${program}”: ${whyNotStarted(program, code)}.`);
}

/**
 * Waits, then lets pending events run first. This avoids a false timeout after this process was suspended.
 */
async function pause(milliseconds: number, signal: AbortSignal) {
  await setTimeout(Math.min(milliseconds, 2 ** 31 - 1), undefined, { signal });
  await setImmediate(undefined, { signal });
}

/** Only the last `maxStderr` characters of standard error are returned. */
export async function runProgram(
  command: string[],
  { input, seconds, maxOutput }: Job,
  maxStderr = MAX_STDERR_CHARACTERS,
): Promise<Run> {
  const started = performance.now();
  const { child, stdout, stderr, kill } = startProgram(command, input);
  let [output, errors] = ["", ""];
  let stopReason: Run["ending"] | undefined;
  stdout.setEncoding("utf8").on("data", (text: string) => {
    output += text;
    if (output.length <= maxOutput) return;
    stopReason ??= "flooded";
    kill();
    stdout.destroy();
  });
  stderr.setEncoding("utf8").on("data", (text: string) => {
    errors = (errors + text).slice(-maxStderr);
  });
  const drained = Promise.allSettled([finished(stdout), finished(stderr)]);
  const exited = once(child, "exit").catch((error) => Promise.reject(cannotStart(command[0], error)));
  const timers = new AbortController();
  process.once("exit", kill);
  try {
    if (!(await Promise.race([exited, pause(seconds * 1000, timers.signal)]))) stopReason ??= "timedOut";
    kill();
    const [code, signal] = await exited;
    await Promise.race([drained, pause(DRAIN_MS, timers.signal)]);
    const ending = stopReason ?? (code === 0 ? "exited" : "crashed");
    return {
      ending,
      status: signal ?? `exit status ${code}`,
      output,
      errors,
      seconds: (performance.now() - started) / 1000,
    };
  } finally {
    timers.abort();
    process.off("exit", kill);
    stdout.destroy();
    stderr.destroy();
  }
}
