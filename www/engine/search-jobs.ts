// Searches, as a worker runs them.

import type { Puzzle as CorePuzzle, Question } from "#core";
import type { Puzzle as FullPuzzle } from "#wasm";
import type { Progress } from "./protocol.ts";
import { tradeoffQuestion } from "./tradeoff-question.ts";

type Puzzle = CorePuzzle & Partial<Pick<FullPuzzle, "tradeoffs">>;

/** How long may go into making each previewed trade-off the very route that selecting it finds. */
const MATCHING_MS = 250;
/** A browser's clock is coarse, so a quick search is repeated for this long. */
const TIMING_MS = 20;

/** Over either module's `Puzzle`. With the core one, a job that needs more throws `notBuilt`. */
export function searchJobs(restore: (snapshot: Uint8Array) => Puzzle) {
  let puzzle: Puzzle;
  return {
    take(snapshot: Uint8Array) {
      puzzle?.free();
      puzzle = restore(snapshot);
    },

    pack: (snapshot: Uint8Array) => restore(snapshot).pack(),

    solve(question: Question, progress: Progress) {
      const answer = puzzle.solve(question, progress);
      const fit = puzzle.fits(question).find(({ algorithm }) => algorithm === question.algorithm);
      const first = question.minimize?.[0] ?? "cost";
      // An inexact route is held against the exact one, with no limit to hide either.
      const unlimited = { maxSteps: undefined, maxTurns: undefined, maxDoors: undefined };
      const doubtful = answer.route && !answer.exact && fit?.grade !== "firstMeasure";
      const exact = doubtful
        ? puzzle.solve({ ...question, ...unlimited, algorithm: "auto" }, progress).route
        : undefined;
      const missed = exact && exact[first] < (answer.route?.[first] ?? 0) - 1e-9 ? exact : undefined;
      const region = answer.reason === "sealed" ? puzzle.reachable(question) : undefined;
      // A case's verdict is the judge's own, whatever else is asked of its maze.
      const expected =
        (answer.exact && answer.verdict) || (answer.reason === "budget" ? undefined : puzzle.verdict());
      return {
        ...answer,
        verdict: answer.verdict ?? expected,
        expected,
        grade: fit?.grade ?? "exact",
        missed,
        region,
      };
    },

    record: ({ question, best }: { question: Question; best: number | undefined }, progress: Progress) =>
      puzzle.record(question, true, best, progress),

    tradeoffs(question: Question, progress: Progress) {
      if (!puzzle.tradeoffs) throw { cause: { code: "notBuilt" } };
      const found = puzzle.tradeoffs(question, progress);
      const deadline = performance.now() + (found.complete ? MATCHING_MS : 0);
      const matched = found.routes.map(
        (route) =>
          (performance.now() < deadline && puzzle.solve(tradeoffQuestion(question, route)).route) || route,
      );
      return { ...found, routes: matched };
    },

    measure(question: Question) {
      const started = performance.now();
      const answer = puzzle.solve(question);
      let runs = 1;
      for (; performance.now() - started < TIMING_MS; runs += 1) puzzle.solve(question);
      const milliseconds = (performance.now() - started) / runs;
      return { answer, milliseconds, counters: puzzle.record(question, false).counters };
    },
  };
}

export type SearchJobs = ReturnType<typeof searchJobs>;
