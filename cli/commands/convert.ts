import type { Command } from "commander";
import { readPuzzles } from "../input.ts";
import { type InputFlags, takesInput } from "../options.ts";
import { type OutputFlags, targetOf, writeMazes, writesMaze } from "../output.ts";

export function addConvert(program: Command) {
  const command = program.command("convert").description("write the input in another format");
  writesMaze(takesInput(command)).action(async (input: string, flags: InputFlags & OutputFlags) => {
    const target = targetOf(flags);
    if (!target) throw new Error("Say what to write with --as FORMAT.");
    const { puzzles, scenarios } = await readPuzzles(input, flags);
    await writeMazes(puzzles, target, { ...flags, scenarios });
  });
}
