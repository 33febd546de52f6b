import type { Command } from "commander";
import { expectedOutput } from "#tools";
import { readPuzzles } from "../input.ts";
import { idOf, problemIn } from "../problem.ts";

export function addJudge(program: Command) {
  program
    .command("judge")
    .description("print exactly what the judge expects")
    .argument("<problem>", "a name from `mazelab problems`, or a problem file")
    .argument("[input]", "a file, a link, or - for standard input", "-")
    .action(async (name: string, input: string) => {
      const { id, label } = problemIn(name);
      const verdicts = (await readPuzzles(input, { format: id })).puzzles.map((puzzle, index) => {
        const verdict = idOf(puzzle.outline().origin) === id ? expectedOutput(puzzle, index + 1) : undefined;
        if (verdict === undefined) throw new Error(`This link does not hold a case of ${label}.`);
        return `${verdict}\n`;
      });
      process.stdout.write(verdicts.join(""));
    });
}
