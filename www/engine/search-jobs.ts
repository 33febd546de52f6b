// Searches, as a worker runs them.

import type { Changes, Puzzle as CorePuzzle } from "#core";
import type { Puzzle as FullPuzzle, Walked } from "#wasm";
import type { Progress } from "./protocol.ts";

type Puzzle = CorePuzzle & Partial<Pick<FullPuzzle, "reask" | "solve" | "tradeoffs" | "walk">>;

/** How long may go into making each previewed trade-off the very route that selecting it finds. */
const MATCHING_MS = 250;
/** A browser's clock is coarse, so a quick search is repeated for this long. */
const TIMING_MS = 20;

/** Over either module's `Puzzle`. With the core one, a job that needs more throws `notBuilt`. */
export function searchJobs(restore: (snapshot: Uint8Array) => Puzzle) {
  let puzzle: Puzzle;
  const full = () => {
    if (!puzzle.solve) throw { cause: { code: "notBuilt" } };
    return puzzle as Required<Puzzle>;
  };
  const solve = (question: Changes, progress: Progress) => {
    const { answer, region, ...review } = puzzle.review(question, progress);
    return { ...answer, ...review, region: region.length ? region : undefined };
  };
  return {
    take(snapshot: Uint8Array) {
      puzzle?.free();
      puzzle = restore(snapshot);
    },

    /** Of the maze that it has, if any. As one job it needs nothing of the page, which is busy painting. */
    solveAgain({ own, asked }: { own: Changes; asked: Changes }, progress: Progress) {
      if (!puzzle?.reask) return undefined;
      puzzle.reask(own);
      return solve(asked, progress);
    },

    pack: (snapshot: Uint8Array) => restore(snapshot).pack(),

    solve,

    record: (question: Changes, progress: Progress) => puzzle.record(question, true, progress),

    tradeoffs(_: undefined, progress: Progress) {
      const found = full().tradeoffs({}, progress);
      const deadline = performance.now() + (found.complete ? MATCHING_MS : 0);
      const matched = found.routes.map(
        (route) =>
          (performance.now() < deadline &&
            full().solve(puzzle.tradeoffQuestion(route.turns, route.doors)).route) ||
          route,
      );
      return { ...found, routes: matched };
    },

    measure(question: Changes) {
      const started = performance.now();
      let runs = 0;
      for (; !runs || performance.now() - started < TIMING_MS; runs += 1) full().solve(question);
      const milliseconds = (performance.now() - started) / runs;
      return { ...puzzle.review(question), milliseconds, counters: puzzle.record(question, false).counters };
    },

    walk: (walked: Walked) => full().walk(walked),
  };
}

export type SearchJobs = ReturnType<typeof searchJobs>;
