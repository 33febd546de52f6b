// Flags that several commands share.

import { type Command, InvalidArgumentError, Option } from "commander";
import { type Format, type Measure, names, type Point, type Question } from "#wasm";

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

function measures(text: string) {
  const list = text.split(",").map((name) => name.trim());
  if (list.every((name) => ["steps", "turns", "doors", "cost"].includes(name))) return list as Measure[];
  throw new InvalidArgumentError("Give steps, turns, doors or cost, with commas between them.");
}

export interface InputFlags extends Question {
  format?: Format | "json";
  case?: number;
  threshold?: number;
}

/** Adds INPUT, how to read it, and the flags that override its question. */
export function takesInput(command: Command) {
  return command
    .argument("<input>", "a file, a link, or - for standard input")
    .optionsGroup("Input:")
    .addOption(
      new Option("--format <name>", "settles an ambiguous file").choices([...names().formats, "json"]),
    )
    .option("--case <n>", "only this case of a judge's input, from 1", whole(1))
    .option("--threshold <n>", "for a PNG: darker than this is wall", whole(1, 255))
    .optionsGroup("Question:")
    .option("--minimize <measures>", "steps, turns, doors or cost; ties go to the next", measures)
    .option("--max-steps <n>", "allow at most this many steps", whole(0))
    .option("--max-turns <n>", "allow at most this many turns", whole(0))
    .option("--max-doors <n>", "allow at most this many doors", whole(0))
    .option("--diagonal", "allow diagonal moves")
    .option("--no-diagonal", "forbid them, whatever the input says")
    .addOption(
      new Option("--heading <way>", "the starting heading").choices(["north", "east", "south", "west"]),
    )
    .option("--turn-cost <n>", "what a turn adds to the cost", whole(0))
    .option("--door-cost <n>", "what a door adds to the cost", whole(0))
    .option("--from <x,y>", "the start, from 0 at the top left", point)
    .option("--to <x,y>", "the goal", point)
    .addOption(new Option("--algorithm <name>", "how to search").choices(names().algorithms))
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
    .optionsGroup("Options:");
}
