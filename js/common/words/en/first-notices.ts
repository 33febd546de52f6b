// The errors that the page's first download can report.

import type { Allowed } from "#wasm";
import type { Causes } from "../types.ts";
import { misfits, number } from "./search.ts";

export const either = (list: string[]) => new Intl.ListFormat("en", { type: "disjunction" }).format(list);

const shapes = {
  number: "a number",
  flag: "true or false",
  text: "text in quotes",
  list: "a list, in square brackets",
  fields: "an object, in braces",
  point: "[x, y], two whole numbers from 0",
  pair: "a pair of numbers",
  keyEntry: '[x, y, "letters"]',
};

function allowance(allowed: Allowed) {
  if (allowed.kind === "whole")
    return `a whole number from ${number(allowed.least)} to ${number(allowed.most)}`;
  if (allowed.kind === "span")
    return `a least, or a least and then a most that is no smaller, from 1 to ${number(allowed.most)}`;
  if (allowed.kind === "jumps")
    return `four, eight, knight, or up to ${allowed.most} different jumps, each as dx and dy (not both 0, and within ${number(allowed.reach)}) and a price from 0 to ${number(allowed.price)}`;
  return allowed.kind === "oneOf" ? either(allowed.names) : shapes[allowed.kind];
}

export const onLine = (line: number, message: string) => `Line ${line}: ${message}`;

export const inFormat = (format: string, message: string) => `${message} (Read as ${format}.)`;

export const firstCauses = {
  measures: () =>
    "Name one or more of steps, turns, doors, cost, highest and steepest to minimize, each at most once.",
  price: ({ most }) => `A turn or a door may cost at most ${number(most)}.`,
  weight: ({ most }) => `The weight must be from 0 to ${most}.`,
  noEnd: ({ end }) => `The maze has no ${end}.`,
  endOutside: ({ end, at, width, height }) => `The ${end} (${at}) is outside the ${width}×${height} maze.`,
  endBlocked: ({ end, at }) => `The ${end} (${at}) is a blocked cell.`,
  misfit: ({ algorithm, why }) => `${algorithm} does not fit this question: it ${misfits[why]}.`,
  needsHeights: ({ name }) => `“${name}” needs numbers to be heights, and they are prices.`,
  tooMuchToRemember: () =>
    "These rules together need more than a state can remember. Remove a limit in one direction, or lower it.",
  floors: ({ floors, height }) => `${height} rows cannot be parted into ${floors} floors of one size.`,
  notBuilt: () => "This build leaves out an algorithm or a rule that the question needs.",
  invalid: ({ name, entry, allowed }) =>
    `${entry ? `Entry ${entry} of ` : ""}“${name}” must be ${allowance(allowed)}.`,
  budget: () => "The search ran past its budget of work or memory, so there is no answer.",
  size: ({ width, height, most }) =>
    `The maze would be ${width}×${height}; each side must be from 1 to ${most}.`,
  linkTooLong: ({ most }) =>
    `This maze is too big for a link (over ${number(most)} characters). Send it as a json file.`,
  unknownField: ({ name }) => `There is no field “${name}”. Check its spelling.`,
  linkDamaged: () => "This link is cut short or damaged. Ask for the whole link again.",
  newerPart: () => "This holds a rule or a kind of cell from a newer version of Mazelab. Update to open it.",
  newer: ({ version }) =>
    `This was made by a newer version of Mazelab (format ${version}). Update to open it.`,
} satisfies Partial<Causes>;
