// Runs someone's program on one input: no shell, and bounded time and output.

import { spawn } from "node:child_process";

const MOST_OUTPUT = 1 << 20;
const ERROR_TAIL = 2000;
/** There, a program gets a process group of its own, so that what it started ends with it. */
const hasGroups = process.platform !== "win32";

export interface Run {
  ending: "exited" | "crashed" | "timedOut" | "flooded";
  /** The exit status or the signal. */
  status: string;
  output: string;
  errors: string;
}

export function runProgram([program = "", ...args]: string[], input: string, seconds: number) {
  return new Promise<Run>((resolve, reject) => {
    const child = spawn(program, args, { detached: hasGroups });
    let [output, errors] = ["", ""];
    let stoppedFor: Run["ending"] | undefined;
    const kill = () => {
      try {
        if (child.pid) process.kill(hasGroups ? -child.pid : child.pid, "SIGKILL");
      } catch {
        // It has ended already.
      }
    };
    const stop = (ending: Run["ending"]) => {
      stoppedFor ??= ending;
      kill();
      child.stdout.destroy();
      child.stderr.destroy();
    };
    const timer = setTimeout(stop, Math.min(seconds * 1000, 2 ** 31 - 1), "timedOut");
    process.once("exit", kill);
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      output += text;
      if (output.length > MOST_OUTPUT) stop("flooded");
    });
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      errors = (errors + text).slice(-ERROR_TAIL);
    });
    // A program may end without reading all of its input.
    child.stdin.on("error", () => {}).end(input);
    child.on("exit", kill);
    child.on("error", (error: NodeJS.ErrnoException) => {
      reject(
        new Error(
          `Cannot start “${program}”: ${error.code === "ENOENT" ? "there is no such program" : `is it compiled and executable? (${error.code})`}.`,
        ),
      );
    });
    child.on("close", (code, signal) => {
      clearTimeout(timer);
      process.off("exit", kill);
      resolve({
        ending: stoppedFor ?? (code === 0 ? "exited" : "crashed"),
        status: signal ?? `exit status ${code}`,
        output,
        errors,
      });
    });
  });
}
