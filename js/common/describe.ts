// Turns answers and errors from the wasm modules into sentences in the user's language.

import type {
  AnswerData,
  Cause,
  Measure,
  Notice,
  Question,
  RegionsData,
  RelaxationData,
  RouteData,
  Rule,
} from "#tools";
import type { PlaygroundWords } from "./words/types.ts";

/** A *notice* is an error or a warning that a wasm module reports as data. Its `cause.code` says which one. */
export function isNotice(thrown: unknown): thrown is Notice {
  return typeof (thrown as Notice | undefined)?.cause?.code === "string" && !(thrown instanceof Error);
}

/** Whether a failed export would work if thin walls became blocked cells, or the reverse. */
export const canReshape = (thrown: unknown) =>
  isNotice(thrown) && thrown.cause.code === "cannotHold" && thrown.cause.convertible;

/** Whether a file failed to parse because it may be a picture. */
export const needsPixels = (thrown: unknown) =>
  isNotice(thrown) && ["notText", "isPicture"].includes(thrown.cause.code);

export function describeNotice(
  words: Pick<PlaygroundWords, "causes" | "onLine" | "inFormat">,
  { line, cause, format }: Notice,
) {
  const plain = (words.causes[cause.code] as (cause: Cause) => string)(cause);
  const message = format ? words.inFormat(format, plain) : plain;
  return line ? words.onLine(line, message) : message;
}

export const amountIn = (route: Partial<Record<Measure, number>>, measure: Measure) => route[measure] ?? 0;

export function describeRoute(words: PlaygroundWords, route: RouteData, asked: Measure[] = []) {
  const measures: Measure[] = ["steps", "turns", "doors"];
  if (route.cost !== route.steps || asked.includes("cost")) measures.push("cost");
  if (route.highest !== undefined) measures.push("highest", "steepest");
  return measures.map((measure) => words.amount(measure, amountIn(route, measure))).join(" · ");
}

/** Describes the values that rules keep in a state, such as the fuel used. */
export const describeNotes = (words: PlaygroundWords, notes: [Rule, number][]) =>
  notes.flatMap(([rule, value]) => words.rules[rule].note?.(value) ?? []);

/** Describes the active rules in a sentence, which is empty if there are none. */
export function describeRules(words: PlaygroundWords, question: Question, activeRules: Rule[]) {
  const says = (rule: Rule) => words.rules[rule].says(question[rule] as never);
  if (question.goal === "regions") {
    const shaping = activeRules.filter((rule) => rule !== "goal" && rule !== "numbers");
    return words.sentence([words.regions.joins(question.diagonal ? 8 : 4), ...shaping.map(says)]);
  }
  const {
    maxSteps: steps,
    maxTurns: turns,
    maxDoors: doors,
    heading,
    diagonal,
    turnCost,
    doorCost,
  } = question;
  const limits = Object.entries({ steps, turns, doors }).map(
    ([measure, limit]) => limit !== undefined && words.atMost(words.amount(measure as Measure, limit)),
  );
  const parts = [
    diagonal && !activeRules.includes("corners") && words.rules.corners.says(undefined as never),
    ...activeRules.map(says),
    heading && words.startsFacing(words.directions[heading]),
    turnCost && words.turnCosts(words.number(turnCost)),
    doorCost && words.doorCosts(words.number(doorCost)),
    ...limits,
  ];
  return words.sentence(parts.filter((part): part is string => Boolean(part)));
}

export const describeRegion = (
  words: PlaygroundWords,
  { sizes, touchesBorder }: RegionsData,
  index: number,
) => words.regions.describe(index + 1, sizes[index] ?? 0, Boolean(touchesBorder[index]));

/** A *relaxation* says how high one limit must be for a route to exist, if the other limits stay. */
function describeRelaxation(
  words: PlaygroundWords,
  { measure, needed }: RelaxationData,
  all: RelaxationData[],
) {
  const otherLimits = all
    .filter((other) => other.measure !== measure)
    .map((other) => words.amount(other.measure, other.limit));
  return words.withLimits(otherLimits, needed === undefined ? undefined : words.amount(measure, needed));
}

/**
 * Describes the route, the distance map (`field`) or the regions, or why there is no route. `needs` lists the limits that
 * no route can meet. `firstMeasure` is what a distance map's values count, such as steps.
 */
export function describeAnswer(
  words: PlaygroundWords,
  { reason, route, needs, relaxations, field, regions, exact, algorithm }: Omit<AnswerData, "work">,
  firstMeasure: Measure,
) {
  if (regions) return words.regions.found(regions.count, regions.largest);
  if (route && field)
    return words.fieldFound(field.reached, words.amount(firstMeasure, amountIn(route, firstMeasure)));
  if (route && !reason) return describeRoute(words, route);
  // These say what to change when raising a single limit gives a route. Otherwise `needs` is more useful.
  if (relaxations.some(({ needed }) => needed !== undefined))
    return words.noRouteBecause(relaxations.map((one) => describeRelaxation(words, one, relaxations)));
  if (reason === "limit" && route && !exact && !needs.length)
    return words.pastLimit(words.algorithmName(algorithm), describeRoute(words, route));
  if (reason === "limit") return needs.length ? words.needs(needs) : words.notTogether;
  return reason === "sealed" ? words.sealed : words.overBudget;
}
