// What a check of someone's program has found.

import type { Mistake, Obstacle, OutputError, Stage } from "#tools";
import { amount, number } from "./search.ts";

/** What the program behaves like, and the usual cure. */
const mistakes: Record<Mistake, [cause: string, cure: string]> = {
  "one-mark": [
    "It behaves like a search that keeps one mark a cell, though two arrivals at a cell can differ in heading, keys, walls broken, fuel or run.",
    "Mark the whole state, not just the cell.",
  ],
  "ignores-weights": [
    "It behaves like a search that takes states in plain queue order, though moves differ in price, so the first arrival is not the cheapest.",
    "Use a priority queue, or a deque with free moves at the front, and let a better arrival replace a worse one.",
  ],
  "depth-first": [
    "It behaves like a depth-first search, which keeps the first route that it finds.",
    "Take states from the front of a queue, not from a stack or by recursion.",
  ],
  "right-down-only": [
    "It behaves like a program that only ever moves right and down.",
    "A best route may have to go up or left, so search in every direction.",
  ],
  "swapped-axes": [
    "It behaves like a program that exchanges rows and columns.",
    "Check which comes first in the size, in the coordinates, in the bounds and in the output.",
  ],
  "off-by-one": [
    "Every answer that it finds is one off.",
    "Check the value that the start gets, and whether cells or moves are counted.",
  ],
  "strict-limit": [
    "It behaves like a program that has < for ≤, or the reverse, in a limit or against the fire.",
    "Check what the statement says of being exactly at the limit.",
  ],
  "one-source": [
    "It behaves like a program that uses only one of several starts or fires.",
    "Put all of them in the queue before the search begins.",
  ],
  "start-is-goal": [
    "It is wrong only when no move is needed.",
    "Test the start itself before looking at its neighbours.",
  ],
  "stale-state": [
    "It is right on each case alone, and wrong after another.",
    "Clear every array, queue and counter before each case.",
  ],
  wording: [
    "It has the right values in the wrong words.",
    "Match the statement's spelling, capitals and punctuation, and print nothing else.",
  ],
  "too-small": [
    "It is right on small inputs, and fails from some size on.",
    "Check the sizes of its arrays and queue, its “infinity” and its depth of recursion against the statement's limits.",
  ],
  "marks-early": [
    "It behaves like a priority-queue search that settles a state when it is pushed, though a cheaper arrival can come later.",
    "Mark a state, and stop at the goal, only when it is popped.",
  ],
  "one-goal": [
    "It behaves like a program that knows only one of several goals.",
    "Stop at any cell that is a goal.",
  ],
  "one-case": ["It answers only the first case of an input.", "Go on reading cases until the input ends."],
  "no-route": [
    "It is right whenever there is a route, and wrong whenever there is none.",
    "Check what it prints when the search runs out.",
  ],
};

const habits: Partial<Record<Mistake, string>> = {
  "one-mark": "keeps one mark a cell",
  "depth-first": "goes depth first",
  "marks-early": "marks each state when it is pushed",
};

export const obstacles: Record<Obstacle, string> = {
  outside: "leaves the grid",
  wall: "runs into a wall",
  barred: "is one that the rules forbid there",
  fatal: "comes too late, or goes past a limit",
  notAMove: "goes to a cell that no move reaches",
};

export const cellName = (at: readonly number[]) => `(${at.join(", ")})`;

/** Nothing, where the two outputs say it all. */
function slip(found: OutputError) {
  switch (found.kind) {
    case "missing":
      return "It printed no answer.";
    case "unreadable":
      return "What it printed is not an answer as the statement words it.";
    case "extra":
      return "It printed more after the last answer.";
    case "wrongStart":
      return "Its route does not begin at the start.";
    case "illegalMove":
      return `Move ${found.number} of its route, from ${cellName(found.from)}, ${obstacles[found.obstacle]}.`;
    case "stopsShort":
      return `Its route ends at ${cellName(found.at)}, which is no goal.`;
    case "overLimit":
      return "Its route goes past a limit.";
    case "notBest":
      return `Its route has ${amount(found.measure, found.found)}, where ${amount(found.measure, found.best)} will do.`;
    case "notFirst":
      return "Its route is a best one, but not the first of those in the alphabet.";
    case "misreported":
      return "Its route is right, but the numbers printed with it are not that route's.";
    case "value":
      return "";
  }
}

export const counted = (count: number, one: string, many: string) =>
  `${number(count)} ${count === 1 ? one : many}`;

export const checking = {
  mistakes,
  slip,
  stages: {
    small: "Trying small cases",
    traps: "Trying the problem's traps",
    large: "Trying large cases",
    gathering: "Found a failure; gathering evidence",
    shrinking: "Shrinking it",
    explaining: "Looking for the cause",
  } satisfies Record<Stage, string>,
  evidence: (mistake: Mistake, failures: number, passes: number) =>
    mistake === "stale-state" || mistake === "one-case"
      ? `This input fails, and all ${counted(passes, "case", "cases")} sent alone pass.`
      : `${failures === 1 ? "The one failure fits" : `All ${number(failures)} failures fit`}${passes ? `, and so ${passes === 1 ? "does" : "do"} the ${counted(passes, "pass", "passes")}` : ""}.`,
  alike: (others: Mistake[]) =>
    others.length
      ? `On this problem its answers cannot tell that from ${others.map((other) => `a search that ${habits[other] ?? other}`).join(", or from ")}.`
      : "",
  nothing: "(nothing)",
  nothingFits: "No mistake that Mazelab knows fits all of its answers, so none is named.",
  firstWrong: (at: string, right: string, said: string) =>
    `Along the best route, the first cell that it gets wrong is ${at}: for that cell the answer is “${right}”, and it says “${said}”.`,
  lostAt: (at: string) => `A search that gives the very same answers loses the best route at ${at}.`,
  wrongFrom: (at: string) => `It first goes wrong at ${at}, which is framed in red.`,
};
