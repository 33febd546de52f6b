// Searches, as a worker runs them.

import { type Changes, Puzzle, record, review, solve, tradeoffs, type Walked, walk } from "#tools";
import type { Progress } from "./protocol.ts";
import { resultOf } from "./result.ts";

/** How long may go into making each previewed trade-off the very route that selecting it finds. */
const MATCHING_MS = 250;
/** A browser's clock is coarse, so a quick search is repeated for this long. */
const TIMING_MS = 20;

/** The maze that the jobs below are about. It stays until the next one is taken. */
let puzzle: Puzzle;

export const searchJobs = {
  take(snapshot: Uint8Array) {
    puzzle?.free();
    puzzle = Puzzle.restore(snapshot);
  },

  /** Of the maze that it has, if any. As one job it needs nothing of the page, which is busy painting. */
  solveAgain({ own, asked }: { own: Changes; asked: Changes }, progress: Progress) {
    if (!puzzle) return undefined;
    puzzle.reask(own);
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

  measure(question: Changes) {
    const started = performance.now();
    let runs = 0;
    for (; !runs || performance.now() - started < TIMING_MS; runs += 1) solve(puzzle, question);
    const milliseconds = (performance.now() - started) / runs;
    return { ...review(puzzle, question), milliseconds, counters: record(puzzle, question, false).counters };
  },

  walk: (walked: Walked) => walk(puzzle, walked),
};

export type SearchJobs = typeof searchJobs;
