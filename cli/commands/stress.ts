import { randomInt } from "node:crypto";
import { writeFileSync } from "node:fs";
import { constants } from "node:os";
import { Argument, type Command } from "commander";
import { names, type Problem, Reading, stressBatchCount, stressCases } from "#wasm";
import { printable } from "../messages.ts";
import { decimal, whole } from "../options.ts";
import { urlOf } from "../output.ts";
import { shrink } from "../stress/shrink.ts";
import { Tester, type Trial } from "../stress/trial.ts";

const FOUND_A_FAILURE = 1;

export function addStress(program: Command) {
  program
    .command("stress")
    .description("look for an input on which your program fails, and shrink it")
    .usage("<problem> [options] -- <command...>")
    .addArgument(new Argument("<problem>").choices(names().stressProblems))
    .argument("<command...>", "your program and its arguments")
    .option("--seed <n>", "repeats a run", whole(0))
    .option("--timeout <seconds>", "how long one run may take", decimal, 10)
    .option("--out <file>", "save the failing input")
    .action(
      async (
        problem: Problem,
        command: string[],
        flags: { seed?: number; timeout: number; out?: string },
      ) => {
        if (flags.timeout <= 0) throw new Error("--timeout must be above 0.");
        // Exiting, as opposed to dying of the signal, also ends the program under test.
        for (const signal of ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"] as const)
          process.once(signal, () => process.exit(128 + constants.signals[signal]));
        const seed = flags.seed ?? randomInt(1_000_000);
        const tester = new Tester(problem, command, flags.timeout);
        let passed = 0;
        for (let batch = 0; batch < stressBatchCount(); batch += 1) {
          const cases = stressCases(problem, seed, batch);
          const failure = await tester.firstFailure(cases);
          if (failure) return await report(tester, failure, seed, flags.out);
          passed += cases.length;
          progress(`Batch ${batch + 1} of ${stressBatchCount()}: ${passed} cases passed`);
        }
        progress("");
        console.log(`Passed all ${passed} cases (seed ${seed}).`);
      },
    );
}

function progress(message: string) {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${message}`);
  else if (message) console.error(message);
}

function clipped(text: string, lines: number) {
  const all = printable(text.replaceAll("\r", "")).trimEnd().split("\n");
  const shown = all.slice(0, lines).map((line) => line.slice(0, 200));
  return (
    (shown.join("\n") || "(nothing)") + (all.length > lines ? `\n… ${all.length - lines} more lines` : "")
  );
}

async function report(tester: Tester, failure: Trial, seed: number, out: string | undefined) {
  process.exitCode = FOUND_A_FAILURE;
  const isSlow = failure.verdict === "slow";
  progress(isSlow ? "" : "Found a failure; shrinking it");
  const { smallest, finished } = isSlow
    ? { smallest: failure, finished: true }
    : await shrink(tester, failure);
  progress("");
  const { verdict, input, expected, wrong, run, cases } = smallest;
  const headline = isSlow
    ? `Too slow: one case took more than ${tester.timeout} s`
    : verdict === "crash"
      ? `Crash: ${run.status}`
      : `Wrong answer${run.ending === "flooded" ? ": the output did not stop" : ""}`;
  const shown = Reading.ofText(input, tester.problem).intoPuzzles()[wrong[0] ?? cases.length - 1];
  const sections = [
    `${headline} (seed ${seed})`,
    !finished && "Time ran out while shrinking, so a smaller input may fail too.",
    finished &&
      cases.length > 1 &&
      "It takes more than one case: is something left over from an earlier one?",
    `Input:\n${input.trimEnd()}`,
    `Expected:\n${expected.join("\n")}`,
    !isSlow && `Actual:\n${clipped(run.output, expected.length + 10)}`,
    run.errors && `Standard error:\n${clipped(run.errors, 40)}`,
    shown && `Open it:\n${urlOf(shown)}`,
  ];
  console.log(sections.filter(Boolean).join("\n\n"));
  if (out) writeFileSync(out, input);
}
