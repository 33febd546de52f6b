// `mazelab stress`: looks for an input on which the user's program fails.

import { randomInt } from "node:crypto";
import { existsSync } from "node:fs";
import { constants } from "node:os";
import type { Command } from "commander";
import type { Method } from "#tools";
import { checkOutputPath, registerInput } from "../files.ts";
import { integerParser, parseDecimal } from "../options.ts";
import { resolveProblem } from "../problem.ts";
import { build, languageOf } from "../stress/build.ts";
import { checkCommand, showProgress } from "../stress/host.ts";
import { asJson, asText, saveFailingInput } from "../stress/report.ts";
import { temporaryFolder } from "../stress/temporary-folder.ts";

const FOUND_A_FAILURE = 1;

interface Flags {
  cases?: number;
  seed?: number;
  timeout?: number;
  out?: string;
  json?: boolean;
}

/** Builds the program if it is a source file. A path after `--` is always run as a command. */
function commandFor(args: string[], method: Method | undefined) {
  const [first = ""] = args;
  if (args.length > 1 || !languageOf(first) || (process.argv.includes("--") && first.includes("/")))
    return { command: args, usesHarness: false };
  if (!existsSync(first)) throw new Error(`There is no file “${first}”.`);
  showProgress("Building");
  return build(first, method, temporaryFolder());
}

/** Rejects an `--out` that would overwrite the program. It runs first, so that no check is wasted. */
function protectProgram(args: string[], out: string) {
  // An argument may be a whole shell command or a flag with its value, so each part counts as a path.
  for (const arg of args) for (const path of [arg, ...arg.split(/[\s=<>;&|"']+/)]) registerInput(path);
  // The program may include or import any source file, so all of them are protected.
  if (languageOf(out) || /\.(h|hpp|java|rs|go)$/i.test(out)) registerInput(out);
  checkOutputPath(out);
}

export function addStress(program: Command) {
  program
    .command("stress")
    .description("find a small input on which your program fails, and explain why it fails")
    .usage("<problem> [options] (<source> | -- <command...>)")
    .argument(
      "<problem>",
      "a name from `mazelab problems`, a problem file, or a link to one of its test cases",
    )
    .argument("<program...>", "a .c, .cpp, .py or .js file, or any command after --")
    .option("--cases <n>", "about how many test cases to run", integerParser(1, 1_000_000))
    .option("--seed <n>", "the same seed gives the same test cases", integerParser(0))
    .option(
      "--timeout <seconds>",
      "how long one run may take (default: 10, and more for large grids)",
      parseDecimal,
    )
    .option("--out <file>", "save the failing input")
    .option("--json", "print the result as one JSON object")
    .action(
      async (
        name: string,
        args: string[],
        { cases, timeout, out, json, seed = randomInt(1_000_000) }: Flags,
      ) => {
        if (timeout !== undefined && timeout <= 0) throw new Error("--timeout must be above 0.");
        // Calling `exit` runs the exit handlers, which kill the program under test. Dying of a signal would
        // not.
        for (const signal of ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"] as const)
          process.once(signal, () => process.exit(128 + constants.signals[signal]));
        process.setMaxListeners(0);
        const problem = resolveProblem(name);
        if (out !== undefined) protectProgram(args, out);
        const check = async () => {
          const { command, usesHarness } = await commandFor(args, problem.method);
          return checkCommand(problem.id, { seed, cases, timeout }, command, usesHarness);
        };
        const report = await check().finally(() => showProgress(""));
        if (report.failure) process.exitCode = FOUND_A_FAILURE;
        let file: string | undefined;
        try {
          file = saveFailingInput(report, out);
        } finally {
          console.log((json ? asJson : asText)(report, seed, file, problem));
        }
      },
    );
}
