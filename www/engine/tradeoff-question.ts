import type { Question, RouteData } from "#core";

/** The question whose answer is one chosen trade-off. */
export function tradeoffQuestion(
  question: Question,
  { turns, doors }: Pick<RouteData, "turns" | "doors">,
): Question {
  return {
    ...question,
    minimize: ["steps", "turns", "doors"],
    maxTurns: turns,
    maxDoors: doors,
    algorithm: "pareto",
  };
}
