import { Argument, type Command } from "commander";
import { names, type Problem } from "#wasm";
import { problemNames } from "../../common/describe.ts";
import { readPuzzles } from "../input.ts";

export function addJudge(program: Command) {
  program
    .command("judge")
    .description("print exactly what the judge expects")
    .addArgument(new Argument("<problem>").choices(names().problems))
    .argument("[input]", "a file, a link, or - for standard input", "-")
    .action(async (problem: Problem, input: string) => {
      const verdicts = (await readPuzzles(input, { format: problem })).puzzles.map((puzzle) => {
        if (puzzle.outline().origin?.problem === problem) return `${puzzle.verdict()}\n`;
        throw new Error(`This link does not hold a case of ${problemNames[problem]}.`);
      });
      process.stdout.write(verdicts.join(""));
    });
}
