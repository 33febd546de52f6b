import type { Puzzle } from "#page";

/** Changes whenever the judge's answer may. A problem's input may also set what a turn or a door costs. */
export function caseDigestOf(puzzle: Pick<Puzzle, "caseDigest" | "question">) {
  const { turnCost, doorCost } = puzzle.question();
  return [puzzle.caseDigest(), turnCost, doorCost].join();
}
