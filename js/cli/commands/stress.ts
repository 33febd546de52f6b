import { randomInt } from "node:crypto";
import { existsSync } from "node:fs";
import { constants } from "node:os";
import type { Command } from "commander";
import type { Method } from "#tools";
import { checkOutputPath, noteInput } from "../files.ts";
import { decimal, whole } from "../options.ts";
import { problemIn } from "../problem.ts";
import { build, languageOf } from "../stress/build.ts";
import { scratchFolder } from "../stress/folder.ts";
import { checkCommand, progress } from "../stress/host.ts";
import { asJson, asText, save } from "../stress/report.ts";

const FOUND_A_FAILURE = 1;

interface Flags {
  cases?: number;
  seed?: number;
  timeout?: number;
  out?: string;
  json?: boolean;
}

/** After `--` it is a command, even if it is a script's name. */
function commandFor(words: string[], method: Method | undefined) {
  const [only = ""] = words;
  if (words.length > 1 || !languageOf(only) || (process.argv.includes("--") && only.includes("/")))
    return { command: words, isCalled: false };
  if (!existsSync(only)) throw new Error(`There is no file “${only}”.`);
  progress("Building");
  return build(only, method, scratchFolder());
}

/** Refuses at once, so that no check is run only to lose its result. */
function protectProgram(words: string[], out: string) {
  // A word may be a whole line for a shell, or a flag with its value.
  for (const word of words) for (const path of [word, ...word.split(/[\s=<>;&|"']+/)]) noteInput(path);
  // The program may include or import any source, and no failing input is saved under such a name.
  if (languageOf(out) || /\.(h|hpp|java|rs|go)$/i.test(out)) noteInput(out);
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
    .option("--cases <n>", "about how many test cases to run", whole(1, 1_000_000))
    .option("--seed <n>", "the same seed gives the same test cases", whole(0))
    .option(
      "--timeout <seconds>",
      "how long one run may take (default: 10, and more for large grids)",
      decimal,
    )
    .option("--out <file>", "save the failing input")
    .option("--json", "print the result as one JSON object")
    .action(
      async (
        name: string,
        words: string[],
        { cases, timeout, out, json, seed = randomInt(1_000_000) }: Flags,
      ) => {
        if (timeout !== undefined && timeout <= 0) throw new Error("--timeout must be above 0.");
        // Exiting, as opposed to dying of the signal, also ends the program under test.
        for (const signal of ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"] as const)
          process.once(signal, () => process.exit(128 + constants.signals[signal]));
        process.setMaxListeners(0);
        const problem = problemIn(name);
        if (out !== undefined) protectProgram(words, out);
        const check = async () => {
          const { command, isCalled } = await commandFor(words, problem.method);
          return checkCommand(problem.id, { seed, cases, timeout }, command, isCalled);
        };
        const report = await check().finally(() => progress(""));
        if (report.failure) process.exitCode = FOUND_A_FAILURE;
        let file: string | undefined;
        try {
          file = save(report, out);
        } finally {
          console.log((json ? asJson : asText)(report, seed, file, problem));
        }
      },
    );
}
