// Flags that several commands share.

import { existsSync } from "node:fs";
import { type Command, InvalidArgumentError, Option } from "commander";
import { type Measure, names, type Point, type Puzzle, type Question, type Rule } from "#tools";
import { parseSetting } from "../common/settings.ts";
import { en } from "../common/words/en/index.ts";
import { explain } from "./messages.ts";
import { problemIn } from "./problem.ts";

export function whole(least: number, most = 2 ** 32 - 1) {
  return (text: string) => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function decimal(text: string) {
  if (text.trim() && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("Give a number.");
}

function point(text: string): Point {
  const [, x, y] = /^\s*(\d{1,9})\s*,\s*(\d{1,9})\s*$/.exec(text) ?? [];
  if (!x || !y) throw new InvalidArgumentError("Give X,Y, counted from 0 at the top left.");
  return [Number(x), Number(y)];
}

/** The symbol may itself be `=`. */
function legendEntry(text: string, legend: Record<string, string> = {}) {
  const [, symbol, meaning] = /^(.+)=([^=]+)$/s.exec(text) ?? [];
  if (!symbol || !meaning) throw new InvalidArgumentError("Give SYMBOL=MEANING, such as 0=wall.");
  return { ...legend, [symbol]: meaning };
}

function measures(text: string) {
  const [list, known] = [text.split(",").map((name) => name.trim()), names().measures];
  if (list.every((name) => known.includes(name as Measure))) return list;
  throw new InvalidArgumentError(`Give ${known.join(", ")} or several, with commas between them.`);
}

/** It takes a format, one of `others`, or a problem's name or file. */
export function formatOption(flag: string, purpose: string, others: string[]) {
  const known = [...names().formats, ...others];
  const choices = `${known.join(", ")}, or a problem's name or file`;
  return new Option(flag, `${purpose}: ${choices}`).argParser((text) => {
    try {
      return known.includes(text) ? text : problemIn(text).id;
    } catch (thrown) {
      throw new InvalidArgumentError(existsSync(text) ? explain(thrown) : `Allowed choices are ${choices}.`);
    }
  });
}

const SETTING_HELP: Partial<Record<Rule, string>> = {
  moves: 'four, eight, knight, or jumps as "DX,DY[,COST] ..."',
  corners: "allow diagonal moves, and set how many blocked corners they may cut",
  numbers: "whether the numbers in cells are costs or heights",
  arrows: "whether ignoring an arrow is forbidden or counts as a door",
  climb: "the maximum height that one step may climb",
  goal: "where a route ends; none gives the distance to every cell",
  runs: "MIN,MAX straight steps between turns, or only MIN",
  roll: "roll until blocked; you must stop on the goal, or only pass over it",
  fuel: "the size of the tank",
};

/** A flag for each rule that a question can set. */
function addRules(command: Command) {
  for (const [rule, shape] of names().settings) {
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

/** The flags that are fields of a question. */
export function questionIn(flags: InputFlags, puzzle: Puzzle): Question {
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

/** Adds INPUT, how to read it, and the flags that override its question. */
export function takesInput(command: Command) {
  command
    .argument("<input>", "a file, a link, or - for standard input")
    .optionsGroup("Input:")
    .addOption(formatOption("--format <name>", "the input's format", ["json"]))
    .option("--case <n>", "only this case of a judge's input, from 1", whole(1))
    .option(
      "--legend <symbol=meaning>",
      "wall, open, start, goal, a cost or another cell type; repeat it for each symbol",
      legendEntry,
    )
    .option("--layer <name>", "which layer of a Tiled map")
    .option(
      "--threshold <n>",
      "for a picture: the grey level below which a pixel counts as dark",
      whole(1, 255),
    )
    .addOption(
      new Option("--walls <tone>", "for a picture: which parts are walls").choices(["dark", "light"]),
    )
    .optionsGroup("Question:")
    .option(
      "--minimize <measures>",
      "steps, turns, doors, cost, highest or steepest; later ones break ties",
      measures,
    )
    .option("--max-steps <n>", "allow at most this many steps", whole(0))
    .option("--max-turns <n>", "allow at most this many turns", whole(0))
    .option("--max-doors <n>", "allow at most this many doors", whole(0))
    .option("--diagonal", "allow diagonal moves")
    .option("--no-diagonal", "forbid diagonal moves, even if the input allows them")
    .addOption(
      new Option("--heading <way>", "the starting heading").choices(["north", "east", "south", "west"]),
    )
    .option("--turn-cost <n>", "what a turn adds to the cost", whole(0))
    .option("--door-cost <n>", "what a door adds to the cost", whole(0))
    .option("--from <x,y>", "the start, from 0 at the top left", point)
    .option("--to <x,y>", "the goal", point)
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
    .option("--weight <w>", "multiplies the heuristic", decimal)
    .optionsGroup("Rules:");
  return addRules(command).optionsGroup("Options:");
}
