// Flags that several commands share.

import { existsSync } from "node:fs";
import { type Command, InvalidArgumentError, Option } from "commander";
import { type Measure, names, type Point, type Puzzle, type Question, type Rule } from "#tools";
import { parseSetting } from "../common/settings.ts";
import { en } from "../common/words/en/index.ts";
import { errorMessage } from "./messages.ts";
import { resolveProblem } from "./problem.ts";

export function integerParser(min: number, max = 2 ** 32 - 1) {
  return (text: string) => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function parseDecimal(text: string) {
  if (text.trim() && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("Give a number.");
}

function parsePoint(text: string): Point {
  const [, x, y] = /^\s*(\d{1,9})\s*,\s*(\d{1,9})\s*$/.exec(text) ?? [];
  if (!x || !y) throw new InvalidArgumentError("Give X,Y, counted from 0 at the top left.");
  return [Number(x), Number(y)];
}

/** Parses SYMBOL=MEANING and adds it to the legend. The symbol may itself be `=`. */
function parseLegendEntry(text: string, legend: Record<string, string> = {}) {
  const [, symbol, meaning] = /^(.+)=([^=]+)$/s.exec(text) ?? [];
  if (!symbol || !meaning) throw new InvalidArgumentError("Give SYMBOL=MEANING, such as 0=wall.");
  return { ...legend, [symbol]: meaning };
}

function parseMeasures(text: string) {
  const list = text.split(",").map((name) => name.trim());
  const known = names().measures;
  if (list.every((name) => known.includes(name as Measure))) return list;
  throw new InvalidArgumentError(`Give ${known.join(", ")} or several, with commas between them.`);
}

/** Makes an option that accepts a format, one of `others`, or a problem's name or file. */
export function formatOption(flag: string, purpose: string, others: string[]) {
  const known = [...names().formats, ...others];
  const choices = `${known.join(", ")}, or a problem's name or file`;
  return new Option(flag, `${purpose}: ${choices}`).argParser((text) => {
    try {
      return known.includes(text) ? text : resolveProblem(text).id;
    } catch (thrown) {
      throw new InvalidArgumentError(
        existsSync(text) ? errorMessage(thrown) : `Allowed choices are ${choices}.`,
      );
    }
  });
}

const SETTING_HELP: Partial<Record<Rule, string>> = {
  moves: 'four, eight, knight, or jumps as "DX,DY[,COST] ..."',
  corners: "allow diagonal moves, and set how many blocked corners they may cut",
  numbers: "whether the numbers in cells are costs or heights",
  arrows: "whether ignoring an arrow is forbidden or counts as a door",
  climb: "the maximum height that one step may climb",
  goal: "where a route ends; none gives the distance to every cell, and regions counts connected regions",
  runs: "MIN,MAX straight steps between turns, or only MIN",
  roll: "roll until blocked; you must stop on the goal, or only pass over it",
  fuel: "the size of the tank",
  join: "for regions: whether all open neighbours join, or only equal numbers",
  above: "for regions: count only the cells whose number is above this",
  below: "for regions: count only the cells whose number is below this",
};

/** Adds a flag for each rule that a question can set. */
function addRuleOptions(command: Command) {
  for (const [rule, shape] of names().settings) {
    // `maxNorth` becomes `max-north`.
    const flag = rule.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    const option = new Option(
      `--${flag} <${shape.kind === "whole" ? "n" : "how"}>`,
      SETTING_HELP[rule] ?? en.rules[rule].label.toLowerCase(),
    );
    command.addOption(
      shape.kind === "choice"
        ? option.choices(shape.names)
        : option.argParser((text) => parseSetting(shape, text)),
    );
  }
  return command;
}

/** Picks out the flags that are part of the question: what to minimize, the limits and the rules. */
export function questionFromFlags(flags: InputFlags, puzzle: Puzzle): Question {
  const fields = [...Object.keys(puzzle.question()), ...names().settings.map(([rule]) => rule)];
  return Object.fromEntries(Object.entries(flags).filter(([name]) => fields.includes(name)));
}

export type InputFlags = Question & {
  /** A format's name or a problem's id. */
  format?: string;
  case?: number;
  legend?: Record<string, string>;
  layer?: string;
  threshold?: number;
  walls?: "dark" | "light";
};

/** Adds the INPUT argument, the flags that say how to read it, and the flags that override its question. */
export function addInputOptions(command: Command) {
  command
    .argument("<input>", "a file, a link, or - for standard input")
    .optionsGroup("Input:")
    .addOption(formatOption("--format <name>", "the input's format", ["json"]))
    .option("--case <n>", "only this case of a judge's input, from 1", integerParser(1))
    .option(
      "--legend <symbol=meaning>",
      "wall, open, start, goal, a cost or another cell type; repeat it for each symbol",
      parseLegendEntry,
    )
    .option("--layer <name>", "which layer of a Tiled or LDtk map, or several with commas")
    .option(
      "--threshold <n>",
      "for a picture: the grey level below which a pixel counts as dark",
      integerParser(1, 255),
    )
    .addOption(
      new Option("--walls <tone>", "for a picture: which parts are walls").choices(["dark", "light"]),
    )
    .optionsGroup("Question:")
    .option(
      "--minimize <measures>",
      "steps, turns, doors, cost, highest or steepest; later ones break ties",
      parseMeasures,
    )
    .option("--max-steps <n>", "allow at most this many steps", integerParser(0))
    .option("--max-turns <n>", "allow at most this many turns", integerParser(0))
    .option("--max-doors <n>", "allow at most this many doors", integerParser(0))
    .option("--diagonal", "allow diagonal moves; for regions, 8 neighbours")
    .option("--no-diagonal", "forbid diagonal moves, even if the input allows them")
    .addOption(
      new Option("--heading <way>", "the starting heading").choices(["north", "east", "south", "west"]),
    )
    .option("--turn-cost <n>", "what a turn adds to the cost", integerParser(0))
    .option("--door-cost <n>", "what a door adds to the cost", integerParser(0))
    .option("--from <x,y>", "the start, from 0 at the top left", parsePoint)
    .option("--to <x,y>", "the goal", parsePoint)
    .addOption(new Option("--algorithm <name>", "the search algorithm").choices(names().algorithms))
    .addOption(
      new Option("--heuristic <name>", "for astar and greedy").choices([
        "manhattan",
        "octile",
        "euclidean",
        "chebyshev",
        "zero",
      ]),
    )
    .option("--weight <w>", "multiplies the heuristic", parseDecimal)
    .optionsGroup("Rules:");
  return addRuleOptions(command).optionsGroup("Options:");
}
