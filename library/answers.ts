// Answers in the shape that the library returns and `--json` prints.

import type { AnswerData, Puzzle, Question } from "#wasm";
import type { Answer, Tradeoffs } from "./types.ts";

export function publicAnswer({ reason, route, needs, algorithm, exact }: AnswerData): Answer {
  if (!route || reason) return { found: false, reason: reason ?? "sealed", needs, algorithm, exact };
  const { steps, turns, doors, cost, path, pickups } = route;
  return { found: true, steps, turns, doors, cost, path, pickups, algorithm, exact };
}

/** With no route, the plain answer says why. */
export function whyNoTradeoffs(puzzle: Puzzle, question: Question, complete: boolean): AnswerData {
  if (complete) return puzzle.solve({ ...question, algorithm: "auto" });
  return {
    reason: "budget",
    route: undefined,
    needs: [],
    algorithm: "pareto",
    exact: true,
    verdict: undefined,
  };
}

export function publicTradeoffs(puzzle: Puzzle, question: Question): Tradeoffs {
  const { routes, complete } = puzzle.tradeoffs(question);
  if (routes.length) return { found: true, complete, routes };
  return publicAnswer(whyNoTradeoffs(puzzle, question, complete)) as Tradeoffs;
}
