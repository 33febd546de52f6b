// Worker jobs that solve a maze, record a search for the timeline, and list the trade-offs (the
// Pareto-optimal routes). A *question* says what to minimize, the limits and the rules.

import {
  type Changes,
  Puzzle,
  record,
  review,
  runShownSearch,
  solve,
  tradeoffs,
  type Walked,
  walk,
} from "#tools";
import type { Progress } from "./protocol.ts";
import { resultOf } from "./result.ts";

/**
 * Selecting a trade-off solves it again, which may give another route that is equally good. So that the
 * preview shows the same route, the trade-offs are solved again in advance, for at most this long.
 */
const MATCHING_MS = 250;
/** A browser's clock is coarse, so a fast search is repeated for this long to time it. */
const TIMING_MS = 20;

/** The maze that the jobs below work on, until `setMaze` replaces it. */
let puzzle: Puzzle;

export const searchJobs = {
  setMaze(snapshot: Uint8Array) {
    puzzle?.free();
    puzzle = Puzzle.restore(snapshot);
  },

  /**
   * Solves a new question on the worker's maze, or returns undefined if it has none. `mazeQuestion` replaces
   * the maze's own question, and `asked` is the one to solve. Doing both in one job saves a round trip to the
   * page, which is busy painting.
   */
  solveAgain({ mazeQuestion, asked }: { mazeQuestion: Changes; asked: Changes }, progress: Progress) {
    if (!puzzle) return undefined;
    puzzle.reask(mazeQuestion);
    return resultOf(review(puzzle, asked, progress));
  },

  pack: (snapshot: Uint8Array) => Puzzle.restore(snapshot).pack(),

  solve: (question: Changes, progress: Progress) => resultOf(review(puzzle, question, progress)),

  record: (question: Changes, progress: Progress) => record(puzzle, question, true, progress),

  tradeoffs(_: undefined, progress: Progress) {
    const found = tradeoffs(puzzle, {}, progress);
    const deadline = performance.now() + (found.complete ? MATCHING_MS : 0);
    const matched = found.routes.map(
      (route) =>
        (performance.now() < deadline &&
          solve(puzzle, puzzle.tradeoffQuestion(route.turns, route.doors)).route) ||
        route,
    );
    return { ...found, routes: matched };
  },

  /** Times a search and counts its work, for the Compare dialog. */
  measure(question: Changes) {
    const started = performance.now();
    let runs = 0;
    for (; !runs || performance.now() - started < TIMING_MS; runs += 1) runShownSearch(puzzle, question);
    const milliseconds = (performance.now() - started) / runs;
    return { ...review(puzzle, question), milliseconds, counters: record(puzzle, question, false).counters };
  },

  /** In walking mode, replays the user's moves and lists the legal next ones. */
  walk: (walked: Walked) => walk(puzzle, walked),
};

export type SearchJobs = typeof searchJobs;
