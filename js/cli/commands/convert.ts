// `mazelab convert`: writes the input in another format.

import type { Command } from "commander";
import type { Puzzle } from "#tools";
import { readPuzzles } from "../input.ts";
import { addInputOptions, type InputFlags } from "../options.ts";
import { addOutputOptions, type OutputFlags, targetOf, writeMazes } from "../output.ts";

export function addConvert(program: Command) {
  const command = program.command("convert").description("write the input in another format");
  addOutputOptions(addInputOptions(command)).action(
    async (input: string, flags: InputFlags & OutputFlags) => {
      if (!flags.as && !flags.out) throw new Error("Say what to write with --as FORMAT or --out FILE.");
      const { puzzles, scenarios } = await readPuzzles(input, flags);
      await writeMazes(puzzles, targetOf(flags, puzzles[0] as Puzzle), { ...flags, scenarios });
    },
  );
}
