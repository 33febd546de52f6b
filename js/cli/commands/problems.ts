// `mazelab problems`: lists the built-in problems, or prints the file of one.

import type { Command } from "commander";
import { problems } from "#tools";
import { stripControlCharacters } from "../messages.ts";
import { resolveProblem } from "../problem.ts";

export function addProblems(program: Command) {
  program
    .command("problems")
    .description("list the problems, or print the file of one as a template for your own")
    .argument("[problem]", "a name, a file to check, or a link to a case")
    .action((name?: string) => {
      if (name)
        return void process.stdout.write(
          stripControlCharacters(resolveProblem(name).text.replaceAll("\r\n", "\n")),
        );
      const all = problems().sort((one, other) =>
        one.label.localeCompare(other.label, "en", { numeric: true }),
      );
      for (const { id, label, title } of all) console.log(`${id.padEnd(13)}${label}: ${title}`);
    });
}
