// Writing a maze to standard output, and linking to it.

import type { Command } from "commander";
import { fragment, type Notice, type Puzzle } from "#wasm";
import { DEFAULT_PORT, linkTo } from "../common/address.ts";
import { type ExportOptions, exportAs, type Target } from "../common/exporting.ts";
import { manifest } from "./manifest.ts";
import { warn } from "./messages.ts";
import { formatOption } from "./options.ts";

const ONE_MAZE_TARGETS = ["svg", "png", "coordinates", "lrud"];

export interface OutputFlags extends ExportOptions {
  as?: Target;
}

export function writesMaze(command: Command, mandatory: boolean) {
  const formats = formatOption("--as <format>", "what to write", ["json", ...ONE_MAZE_TARGETS]);
  return command
    .addOption(formats.makeOptionMandatory(mandatory))
    .option("--reshape", "turn thin walls into blocked cells, or the reverse, if the format needs it")
    .option("--solution", "draw the route in an svg or png")
    .option("--title <text>", "print a title above an svg or png");
}

export async function writeMazes(puzzles: Puzzle[], target: Target, options: ExportOptions) {
  if (puzzles.length > 1 && ONE_MAZE_TARGETS.includes(target)) {
    throw {
      line: undefined,
      cause: { code: "oneMazeOnly", format: target, found: puzzles.length },
    } as Notice;
  }
  const { text, warnings } = exportAs(puzzles, target === "png" ? "svg" : target, options);
  warn(warnings);
  if (target !== "png") return void process.stdout.write(text);
  const { Resvg } = await import("@resvg/resvg-js");
  process.stdout.write(new Resvg(text).render().asPng());
}

export const publicUrl = () => process.env.MAZELAB_PUBLIC_URL || manifest.config.publicUrl;

export const baseUrl = () => publicUrl() || `http://127.0.0.1:${DEFAULT_PORT}/`;

export function urlOf(puzzle: Puzzle, base = baseUrl(), play = false) {
  const view = puzzle.takeView();
  return linkTo(base, fragment(puzzle.packAs({ ...view, play: play || view.play })));
}
