// Puts data from Rust into the words of one language.

import type { AnswerData, Cause, Notice, Problem, RouteData } from "#wasm";
import type { Words } from "./words/types.ts";

export function isNotice(thrown: unknown): thrown is Notice {
  return typeof (thrown as Notice | undefined)?.cause?.code === "string" && !(thrown instanceof Error);
}

export const canReshape = (thrown: unknown) =>
  isNotice(thrown) && thrown.cause.code === "cannotHold" && thrown.cause.convertible;

export function describeNotice(words: Pick<Words, "causes" | "onLine">, { line, cause }: Notice) {
  const message = (words.causes[cause.code] as (cause: Cause) => string)(cause);
  return line ? words.onLine(line, message) : message;
}

export function describeRoute(words: Words, route: RouteData) {
  const measures = [
    "steps",
    "turns",
    "doors",
    ...(route.cost === route.steps ? [] : (["cost"] as const)),
  ] as const;
  return measures.map((measure) => words.amount(measure, route[measure])).join(" · ");
}

export function describeAnswer(words: Words, { reason, route, needs }: AnswerData) {
  if (route && !reason) return describeRoute(words, route);
  if (reason === "limit") return needs.length ? words.needs(needs) : words.notTogether;
  return reason === "sealed" ? words.sealed : words.overBudget;
}

export const problemNames: Record<Problem, string> = {
  hdu1728: "HDU 1728",
  poj2049: "POJ 2049",
  "luogu-p1649": "Luogu P1649",
  boj6087: "BOJ 6087",
  cf793b: "Codeforces 793B",
  cses1193: "CSES 1193",
  hdu1242: "HDU 1242",
  hdu1429: "HDU 1429",
  "luogu-p4011": "Luogu P4011",
  "aoc2024-16": "Advent of Code 2024, day 16",
};
