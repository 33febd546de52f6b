// The text of search results.

import type { Algorithm, Direction, Grade, Measure, Need, Unsupported } from "#tools";

export const number = (value: number) => value.toLocaleString("en", { maximumFractionDigits: 3 });

export function amount(measure: Measure, value: number): string {
  if (["cost", "highest", "steepest"].includes(measure)) return `${measure} ${number(value)}`;
  if (measure in directions) return `${amount("steps", value)} ${measure}`;
  return `${number(value)} ${value === 1 ? measure.slice(0, -1) : measure}`;
}

export const unsupportedReasons: Record<Unsupported, string> = {
  measure: "minimizes another measure",
  otherLimits: "does not support a limit on another measure",
  locks: "does not support keys",
  diagonals: "does not move diagonally",
  noDiagonals: "needs diagonal moves",
  heading: "does not support a starting heading",
  notPlain: "needs a grid of open and blocked cells only, and the usual costs of moves",
  severalEnds: "needs a single start and goal",
  rules: "does not support one of the rules in use",
  noLocks: "needs a lock",
  regions: "does not find regions",
  noLines: "needs rolling, or runs with a maximum length",
};

export const directions: Record<Direction, string> = {
  north: "north",
  east: "east",
  south: "south",
  west: "west",
  northeast: "north-east",
  southeast: "south-east",
  southwest: "south-west",
  northwest: "north-west",
};

export const search = {
  number,
  amount,
  unsupportedReasons,
  directions,
  algorithmName: (algorithm: Algorithm): string => algorithm,
  sealed: "No route: the goal cannot be reached",
  notTogether: "No route: each limit can be met, but not all together",
  fieldFound: (reached: number, farthest: string) =>
    `${number(reached)} ${reached === 1 ? "cell" : "cells"} reached · farthest: ${farthest}`,
  overBudget: "Stopped: the search exceeded its budget of work or memory",
  needs: (needs: Need[]) =>
    `No route: reaching the goal takes at least ${new Intl.ListFormat("en").format(needs.map(({ measure, needed, limit }) => `${amount(measure, needed)} (the limit is ${number(limit)})`))}`,
  noRouteBecause: (parts: string[]) => `No route: ${parts.join("; ")}`,
  withLimits: (kept: string[], needed: string | undefined) =>
    `with at most ${kept.join(" and ")}, ${needed ? `it takes ${needed}` : "the goal cannot be reached"}`,
  pastLimit: (algorithm: string, route: string) =>
    `${algorithm} finds only a route that exceeds a limit: ${route}`,
  grade: (grade: Grade): string =>
    ({
      exact: "exact",
      firstMeasure: "exact for the first measure",
      notAlwaysBest: "not always best",
      overestimates: "not always best: the estimate may be too high",
      flawed: "flawed",
    })[grade],
};
