import type { Command } from "commander";
import { readPuzzles } from "../input.ts";
import { type InputFlags, takesInput } from "../options.ts";
import { type OutputFlags, writeMazes, writesMaze } from "../output.ts";

export function addConvert(program: Command) {
  const command = program.command("convert").description("write the input in another format");
  writesMaze(takesInput(command), true).action(
    async (input: string, flags: InputFlags & Required<OutputFlags>) => {
      const { puzzles, scenarios } = await readPuzzles(input, flags);
      await writeMazes(puzzles, flags.as, { ...flags, scenarios });
    },
  );
}
