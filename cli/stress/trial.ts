// One run of the program on some cases, and its verdict.

import type { Problem, Puzzle } from "#wasm";
import { answersIn, wrongCases } from "../../common/checking.ts";
import { exportAs } from "../../common/exporting.ts";
import { type Run, runProgram } from "./program.ts";

export interface Trial {
  verdict: "right" | "wrong" | "crash" | "slow";
  cases: Puzzle[];
  input: string;
  expected: string[];
  /** The indices of the cases answered wrongly. */
  wrong: number[];
  run: Run;
  seconds: number;
}

export class Tester {
  readonly problem: Problem;
  readonly command: string[];
  readonly timeout: number;

  constructor(problem: Problem, command: string[], timeout: number) {
    [this.problem, this.command, this.timeout] = [problem, command, timeout];
  }

  input(cases: Puzzle[]) {
    return exportAs(cases, this.problem).text;
  }

  async try(cases: Puzzle[], timeout = this.timeout): Promise<Trial> {
    const [input, started] = [this.input(cases), performance.now()];
    const run = await runProgram(this.command, input, timeout);
    const seconds = (performance.now() - started) / 1000;
    const [expected, actual] = [cases.map((puzzle) => puzzle.verdict() ?? ""), answersIn(run.output)];
    const wrong = wrongCases(expected, actual);
    const isRight = !wrong.length && actual.length === expected.length;
    const verdicts = {
      exited: isRight ? "right" : "wrong",
      flooded: "wrong",
      crashed: "crash",
      timedOut: "slow",
    } as const;
    return { verdict: verdicts[run.ending], cases, input, expected, wrong, run, seconds };
  }

  /** The first failure among the cases. Only a single case can be too slow, so a slow batch is split. */
  async firstFailure(cases: Puzzle[]): Promise<Trial | undefined> {
    const trial = await this.try(cases);
    if (trial.verdict !== "slow" || cases.length === 1) return trial.verdict === "right" ? undefined : trial;
    // A program that hangs has often printed the answers before the case that it hangs on.
    const suspect = Math.min(answersIn(trial.run.output).length, cases.length - 1);
    const rest = cases.filter((_, index) => index !== suspect);
    const parts = [
      cases.slice(suspect, suspect + 1),
      rest.slice(0, rest.length >> 1),
      rest.slice(rest.length >> 1),
    ];
    for (const part of parts.filter((part) => part.length)) {
      const failure = await this.firstFailure(part);
      if (failure) return failure;
    }
    return undefined;
  }
}
