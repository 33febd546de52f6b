// `mazelab convert`: writes the input in another format.

import type { Command } from "commander";
import type { Puzzle } from "#tools";
import { readPuzzles } from "../input.ts";
import { type InputFlags, takesInput } from "../options.ts";
import { type OutputFlags, targetOf, writeMazes, writesMaze } from "../output.ts";

export function addConvert(program: Command) {
  const command = program.command("convert").description("write the input in another format");
  writesMaze(takesInput(command)).action(async (input: string, flags: InputFlags & OutputFlags) => {
    if (!flags.as && !flags.out) throw new Error("Say what to write with --as FORMAT or --out FILE.");
    const { puzzles, scenarios } = await readPuzzles(input, flags);
    await writeMazes(puzzles, targetOf(flags, puzzles[0] as Puzzle), { ...flags, scenarios });
  });
}
