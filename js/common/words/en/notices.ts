// The text of the errors and warnings that Rust reports as data.

import type { Allowed, Fault, Feature, FileError, Item, LegendFlaw, NoFieldReason, Rule } from "#tools";
import { describeNotice } from "../../describe.ts";
import type { Causes } from "../types.ts";
import { assumptions, both, symbolName } from "./assumptions.ts";
import { dropReasons } from "./basis.ts";
import { ruleWords } from "./rules.ts";
import { number, unsupportedReasons } from "./search.ts";

const either = (list: string[]) => new Intl.ListFormat("en", { type: "disjunction" }).format(list);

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
  if (allowed.kind === "decimal")
    return `a number from ${number(allowed.least)} to ${number(allowed.most)}, with at most three decimal places`;
  if (allowed.kind === "span")
    return `a minimum, or a minimum and a maximum in that order, from 1 to ${number(allowed.most)}`;
  if (allowed.kind === "jumps")
    return `four, eight, knight, or up to ${allowed.most} different jumps, each as dx and dy (not both 0, and within ${number(allowed.reach)}) and a cost from 0 to ${number(allowed.price)}`;
  return allowed.kind === "oneOf" ? either(allowed.names) : shapes[allowed.kind];
}

export const onLine = (line: number, message: string) => `Line ${line}: ${message}`;

export const inFormat = (format: string, message: string) => `${message} (Read as ${format}.)`;

const items: Record<Item, string> = {
  cases: "the number of test cases",
  floors: "the number of floors",
  floor: "a floor",
  argument: "an argument, such as [[0,1],[1,0]]",
  bracket: "a closing bracket",
  rows: "the number of rows",
  columns: "the number of columns",
  row: "a row of the maze",
  cell: "one cell (a character or a whole number)",
  limit: "the limit",
  value: "a value",
  x: "an x (column) coordinate",
  y: "a y (row) coordinate",
  walls: "the number of walls",
  doors: "the number of doors",
  keys: "the number of keys",
  axis: "the direction d",
  length: "a length",
  kind: "a kind of key",
  position: "Nemo's position",
  wallFlag: "a wall flag (0 or 1)",
  posts: "a line of posts such as +---+",
  mapHeader: "a header of type, height, width and map",
  scenario: "a version line, then scenarios of nine fields",
};

const features: Record<Feature, string> = {
  blocks: "blocked cells",
  walls: "thin walls",
  doors: "doors",
  terrain: "terrain",
  lockedCells: "locked cells",
  lockedDoors: "locked doors",
  keys: "keys",
  numbers: "numbers outside 1 to 9",
  marks: "special cells",
  floors: "floors",
};

function faultOf(fault: Fault) {
  switch (fault.kind) {
    case "length":
      return `has ${fault.found} cells, but should have ${fault.expected}`;
    case "value":
      return `has “${fault.found}”. Allowed here: ${fault.allowed}`;
    case "blocked":
      return `puts something in (${fault.at}), which is blocked`;
    case "outside":
      return `is (${fault.at}), outside the ${fault.width}×${fault.height} maze`;
  }
}

function unsupportedInField(why: NoFieldReason) {
  switch (why.kind) {
    case "rule":
      return `the rule “${why.rule}”`;
    case "locks":
      return "locks";
    case "turns":
      return "turns";
    case "peak":
      return `minimizing “${why.measure}”`;
    case "limit":
      return `a limit on ${why.measure} unless they minimize ${why.measure} first`;
  }
}

const flaws: Record<FileError, (found: string) => string> = {
  tooLong: (most) => `A problem file may be at most ${most} kB.`,
  syntax: (line) =>
    `“${line}” is not valid TOML. Put text and symbols in straight quotes, and use each name only once.`,
  section: (name) => `“${name}” should be a section header, written [${name}].`,
  repeated: (name) => `“${name}” is already used.`,
  noFloor: () =>
    "The legend needs a symbol for cells that can be walked on: open, a price, a height or an arrow.",
  notInLegend: (name) => `“${name}” is not in the legend.`,
  word: (text) =>
    `“${text}” is neither a name such as k, nor rows, columns, side, floors, grid, start.row, start.column, goal.row or goal.column.`,
  sizeLate: (name) => `“${name}” must come before the grid and the ends.`,
  noSize: (name) => `The layout does not give the ${name}, so the limits must fix them, as in ${name} = 8.`,
  list: (text) =>
    `“${text}” is not a list. Write its length, then lines, values or letters, and then one item, as in "k lines: cell.row cell.column".`,
  marks: () =>
    "A list of marks stands for the grid. It needs a number as its length, only coordinates, no grid, and a legend of two symbols.",
  condition: (text) => `“${text}” is not a condition, such as "l <= r", "start != goal" or "distinct cell".`,
  noEnd: (end) =>
    `The position of the ${end} is not given. Give it a symbol, numbers in the layout, or a corner in the rules.`,
  endTwice: (end) =>
    `The position of the ${end} is given more than once. Give it in only one of the legend, the layout and the rules.`,
  unused: (name) => `No rule uses the layout's “${name}”. Add one, such as maxDoors = "${name}".`,
  amount: (text) =>
    `“${text}” is neither a whole number nor a variable from the layout, such as "k" or "k-1".`,
  range: () => "Give a number, [min] or [min, max], within what the rules allow.",
  needs: (what) => `This needs ${what}.`,
  beside: (name) => `This cannot be used together with “${name}”.`,
  conflict: (name) => `This limit conflicts with “${name}”. Change or remove one of the two.`,
  notMinimized: (name) =>
    `Equally good routes may differ in ${name}. Add it to minimize, or print something else.`,
  notWhole: () => "A diagonal costs √2, so the cost is not a whole number. Give the eight moves as a table.",
  unwritable: (hole) => `${hole} cannot describe a route under these rules.`,
};

const legendFlaws: Record<LegendFlaw, (found: string) => string> = {
  symbol: (text) =>
    `“${text}” is not a valid symbol. Use one character, a whole number, or a range such as a-f. Spaces, commas, quotes and brackets are separators.`,
  meaning: (text) =>
    `Unknown cell type “${text}”. Use open, wall, start, goal, ends, rubble, fire, refill, portal, key, lock, arrow north (east, south, west), price N or height N.`,
  tooMany: (name) =>
    `“${name}” is out of range. The maximum is 10 kinds of key, 26 portals, and 1,000,000 for a number.`,
  repeated: flaws.repeated,
};

const questionParts: Partial<Record<string, string>> = {
  maxSteps: "the limit on steps",
  maxTurns: "the limit on turns",
  maxDoors: "the limit on doors",
  heading: "the starting heading",
  diagonal: "diagonal moves",
  turnCost: "the cost of a turn",
  doorCost: "the cost of a door",
};

const questionPart = (name: string) =>
  questionParts[name] ?? `the rule “${ruleWords.rules[name as Rule].label}”`;

export const causes: Causes = {
  ...assumptions,
  measures: () =>
    "Name one or more of steps, turns, doors, cost, highest and steepest to minimize, each at most once.",
  price: ({ most }) => `A turn or a door may cost at most ${number(most)}.`,
  weight: ({ most }) => `The weight must be from 0 to ${most}.`,
  noEnd: ({ end }) => `The maze has no ${end}.`,
  endOutside: ({ end, at, width, height }) => `The ${end} (${at}) is outside the ${width}×${height} maze.`,
  endBlocked: ({ end, at }) => `The ${end} (${at}) is a blocked cell.`,
  misfit: ({ algorithm, why }) => `${algorithm} cannot answer this question: it ${unsupportedReasons[why]}.`,
  needsHeights: ({ name }) => `“${name}” needs the cells' numbers to be heights, but they are costs.`,
  needsWholeNumbers: () => "Heights, “above” and “below” need a maze whose numbers are all whole.",
  noRoom: ({ end, at, size }) =>
    `A unit of ${size}×${size} cells does not fit at the ${end} (${at}), which is its top left cell.`,
  fraction: ({ price }) =>
    `${price} and the other prices have no common denominator up to 1,000. Round all of them to three decimal places.`,
  priceBesideFractions: ({ most }) => `With these fractions, no price may be over ${number(most)}.`,
  wideUnit: ({ feature }) => `“unitSize” cannot be used in a maze with ${features[feature]}.`,
  tooMuchToRemember: () =>
    "These rules together make the search state too large. Remove or lower a limit on the steps in one direction.",
  floors: ({ floors, height }) => `${height} rows cannot be split into ${floors} floors of equal size.`,
  invalid: ({ name, entry, allowed }) =>
    `${entry ? `Entry ${entry} of ` : ""}“${name}” must be ${allowance(allowed)}.`,
  budget: () => "The search exceeded its budget of work or memory, so there is no answer.",
  size: ({ width, height, most }) =>
    `The maze would be ${width}×${height}; each side must be from 1 to ${most}.`,
  linkTooLong: ({ most }) =>
    `This maze is too big for a link (over ${number(most)} characters). Send it as a json file.`,
  unknownField: ({ name }) => `There is no field “${name}”. Check its spelling.`,
  linkDamaged: () => "This link is cut short or damaged. Ask for the whole link again.",
  newerPart: () => "This uses a rule or a kind of cell from a newer version of Mazelab. Update to open it.",
  newer: ({ version }) =>
    `This was made by a newer version of Mazelab (format ${version}). Update to open it.`,
  share: ({ name }) => `The fraction of ${name} must be from 0 to 1.`,
  fileSize: ({ megabytes }) => `The input is too large; the limit is ${megabytes} MB.`,
  tooManyLines: ({ most }) => `A file may have at most ${number(most)} lines.`,
  lineTooLong: ({ most }) => `A line may have at most ${number(most)} characters.`,
  tooManyCases: ({ most }) => `There are more than ${number(most)} test cases.`,
  tooManyCells: ({ most }) => `The test cases together have more than ${number(most)} cells.`,
  imageSize: ({ most, side }) =>
    `An image may have at most ${number(most)} pixels, and ${number(side)} on a side.`,
  jsonDepth: ({ most }) =>
    `Lists and objects are nested more than ${most} deep here, which is too deep for a maze file.`,
  jsonValues: ({ most, lists }) =>
    `A json file may have at most ${number(most)} values, and ${number(lists)} lists.`,
  jsonSyntax: ({ found }) =>
    `This is not valid JSON${found && ` at “${found}”`}. Check the commas, brackets and straight double quotes.`,
  pictureSize: ({ most }) => `A picture can have at most ${most} cells on each side.`,
  empty: () => "There is no maze in the input.",
  notText: () => "This is neither text nor a picture that can be read. If it is text, save it as UTF-8.",
  tooManySymbols: ({ most }) => `A grid may have at most ${number(most)} different symbols.`,
  unknownSymbol: ({ found, column }) => `Unknown symbol in column ${column}: ${symbolName(found)}.`,
  unused: ({ name }) => `This input format does not use a ${name}.`,
  wrongSize: ({ found, width, height }) =>
    `“${found}” looks like a size, but the grid is ${width} wide and ${height} high.`,
  elided: () =>
    "The “...” here stands for cells that were not printed. Save the whole array, as with numpy.savetxt.",
  severalArrays: () => "A second array begins here. Open one at a time.",
  xmlSyntax: () => "This is not valid XML.",
  tiledSetting: ({ found }) =>
    found === "externalLevels"
      ? "This LDtk project keeps each level in a file of its own. Open one of those .ldtkl files."
      : `A map that is “${found}” cannot be read. Save it as an orthogonal map with CSV layers.`,
  tileCount: ({ name, expected, found }) =>
    `The layer “${name}” should have ${number(expected)} tiles, but has ${number(found)}.`,
  isPicture: () => "This SVG has no Mazelab data in it. Open it as a file, to read it as a picture.",
  noMazeInImage: () =>
    "No maze of rectangular cells was found in this picture. Crop it to the maze, or try another threshold.",
  severalMazes: () => "This picture has several mazes. Crop it to one.",
  ambiguous: ({ formats }) => `This could be ${either(formats)}. Choose the format.`,
  missing: ({ item }) => `The input ends here, but ${items[item]} should follow.`,
  expected: ({ item, found }) => `Expected ${items[item]}, but found “${found}”.`,
  range: ({ item, found, least, most }) =>
    `Expected ${items[item]} from ${least} to ${most}, but found ${found}.`,
  rowLength: ({ expected, found }) => `This row has length ${found}, but should have ${expected}.`,
  character: ({ found, column, allowed }) =>
    `Unexpected “${found}” in column ${column}. Allowed here: ${allowed}`,
  leftover: ({ found }) =>
    `The input should have ended, but “${found}” follows. Is a count too small, or a line out of place?`,
  blankLine: () => "This blank line seems to separate two mazes. Open one at a time.",
  marks: ({ mark, expected, found }) => `The maze should have ${expected} “${mark}”, but has ${found}.`,
  missingArgument: ({ name }) => `The argument “${name}” is missing.`,
  unknownProblem: ({ name }) => `There is no problem “${name}”.`,
  legend: ({ flaw, found }) => legendFlaws[flaw](found),
  flaw: ({ flaw, found }) => flaws[flaw](found),
  noLegalCase: () => "Could not generate an input that satisfies all of this problem's limits and promises.",
  noSample: () => "There is no sample to infer the input from.",
  noMethod: ({ count }) =>
    `The sample has the arguments of a method, but the reference has no method that takes ${count}.`,
  noLayoutFits: ({ sample }) =>
    `Sample ${sample} does not look like a grid with some numbers and lists, so its layout could not be inferred.`,
  samplesDiffer: ({ sample }) => `Sample ${sample} does not have the same layout as the samples before it.`,
  needsReference: () =>
    "This problem's answers come from a reference: an accepted solution or a brute force. None has been given.",
  sampleUnread: ({ sample, reason }) =>
    `Sample ${sample} does not fit the problem's description, so no program was checked.${reason ? ` ${describeNotice({ causes, onLine, inFormat }, reason)}` : ""}`,
  sampleDiffers: ({ sample, stated, computed, byReference }) =>
    byReference
      ? `The reference disagrees with sample ${sample}, so no program was checked. The sample's output has “${stated}” where the reference prints “${computed}”. Is it a solution of this problem, and does the problem have only one right output?`
      : `The problem's description disagrees with sample ${sample}, so no program was checked. The sample's output has “${stated}” where the description gives “${computed}”. Correct the description, or remove the sample if it is from another problem.`,
  sampleRewritten: ({ sample, input, byReference }) =>
    `${byReference ? "The reference" : "Your program"} is right on sample ${sample}, but not on the same sample as the description writes it. So the description of the input is probably wrong, and there is no verdict. It writes:\n${input.trimEnd()}`,
  referenceFailsSample: ({ sample, reason, status }) =>
    `The reference ${dropReasons[reason]} on sample ${sample}${reason === "crash" && status ? ` (${status})` : ""}, so no program was checked.`,
  referenceFailsOften: ({ failed, tried, reason, input }) =>
    `The reference gives no answer to ${number(failed)} of ${number(tried)} generated test cases, so there is no verdict. The description probably allows inputs that the statement forbids. For example, the reference ${dropReasons[reason]} on:\n${input.trimEnd()}`,
  noPackage: () =>
    "Mazelab cannot write a package for this problem. Its answers need a reference program, or an output validator of a kind that Mazelab does not have.",
  notNeighbours: () => "These two cells are not adjacent.",
  noVersion: () => 'This JSON has no version. A maze file begins {"mazelab": 2, "cells": [...]}.',
  missingField: ({ name }) => `The field “${name}” is missing or empty.`,
  rowCount: ({ name, expected, found }) =>
    `“${name}” should have ${expected} rows, as “cells” has, but has ${found}.`,
  entry: ({ name, entry, fault }) => `Entry ${entry} of “${name}” ${faultOf(fault)}.`,
  clash: ({ one, other }) => `The rules “${one}” and “${other}” cannot be used together. Remove one.`,
  noField: ({ why }) => `Distance maps do not support ${unsupportedInField(why)}.`,
  kind: ({ found }) =>
    `Unknown cell type “${found}”. Use open, wall, rubble, fire, refill, arrow with a direction, or key, lock or portal with a letter.`,
  kindClash: ({ one, other }) => `One cell cannot be both “${one}” and “${other}”. Keep one of the two.`,
  unknownTile: ({ tile, at }) =>
    `The legend does not have tile ${tile}, at (${at.join(", ")}). Give each tile a meaning, as in { ${tile}: "wall" }.`,
  raggedTiles: ({ count, width }) => `${count} tiles do not fill rows of ${width}.`,
  needsGoal: () => "This needs a goal, but the question has none.",
  onlyForRegions: ({ name }) => `“${name}” applies only to regions. Remove it, or set the goal to “regions”.`,
  notForRegions: ({ name }) => `“${name}” applies to routes, and not to regions. Remove it.`,
  noSuchPuzzle: () => "No such maze was found. Try a larger size, another generator or another number.",
  noKeys: () => "The goal is every key, but the maze has no key.",
  tooManyGoals: ({ most }) => `“Visit every goal” supports at most ${most} goals.`,
  portalPair: ({ letter, found }) => `Portal ${letter} must be in two cells, but is in ${found}.`,
  missingCell: ({ at }) => `No line describes cell (${at}).`,
  repeatedCell: ({ at }) => `Cell (${at}) is described twice.`,
  wallMismatch: ({ at }) => `Cell (${at}) and a neighbour disagree about the wall between them.`,
  needsMap: () => "This is a list of scenarios. Open it together with its map.",
  scenarioSize: ({ width, height }) => `This scenario is for another map, of ${width}×${height}.`,
  cannotHold: ({ format, features: lacking }) =>
    `${format} cannot hold this maze's ${either(lacking.map((one) => features[one]))}.`,
  notSquare: ({ format }) => `${format} holds only square mazes.`,
  oneMazeOnly: ({ format, found }) => `${format} holds one maze, and there are ${found}.`,
  noSymbol: ({ format, at }) => `${format} has no symbol for what is in cell (${at}).`,
  crowded: ({ format }) =>
    `${format} has one character per cell, but a cell here contains two things, such as a start and a key.`,
  noRoute: () => "There is no route to write.",
  endsNotKept: ({ format }) => `${format} cannot keep the starts and goals as they are.`,
  questionNotKept: ({ format, order, fields }) => {
    const lost = [...order.slice(0, 1).map((first) => `minimizing ${first}`), ...fields.map(questionPart)];
    return `${format} cannot store ${either(lost)}.`;
  },
  problemDiffers: ({ format, added, replaced }) => {
    const differences = [
      added.length && `adds ${both(added.map(questionPart))}`,
      replaced.length && `has its own setting for ${both(replaced.map(questionPart))}`,
    ];
    return `${format} ${differences.filter(Boolean).join("; it also ")}.`;
  },
  measureDiffers: ({ format, kept, asked }) => `${format} minimizes ${kept} instead of ${asked}.`,
  needsFormat: ({ label }) =>
    `The format cannot be detected from this text. To get the same maze and question back, open it with the format ${label}.`,
  reopensChanged: ({ format }) =>
    `Written as ${format}, this will not open as the same maze; json keeps it exactly.`,
  tooFine: ({ most }) =>
    `With over ${most} cells on a side, this picture is too detailed to read when printed. It still reopens exactly.`,
  scenariosNotKept: () => "The scenarios are left out; json keeps them.",
  pastJudgeRange: ({ format }) => `This is outside the constraints of ${format}.`,
  enclosed: () =>
    "Added an outer wall with a gap next to the start, because this problem allows walking around the outside.",
  converted: ({ feature }) =>
    feature === "blocks"
      ? "Blocked cells became walled-in cells."
      : "Edges became cells, which doubles every route's steps.",
};
