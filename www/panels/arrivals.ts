// Describes a search state in words, for the inspector and the workspace.

import type { ArrivalView, Measure } from "#page";
import { amountIn, describeNotes } from "../../js/common/describe.ts";
import { asked, firstMeasure, place, question } from "../state/document.ts";
import { words } from "../state/preferences.ts";

export function describeArrival(
  arrival: ArrivalView,
  where = place(arrival.at),
  amount = words.value.amount,
  isGreedy = false,
) {
  const w = words.value;
  const values: Partial<Record<Measure, number>> = {
    ...arrival,
    highest: arrival.peak,
    steepest: arrival.peak,
  };
  const measure = values[firstMeasure.value] === undefined ? "steps" : firstMeasure.value;
  const soFar = amountIn(values, measure);
  const left = arrival.estimate;
  const estimated = (h: number) =>
    isGreedy ? `h ${w.number(h)}` : `f ${w.number(soFar + h)} = g ${w.number(soFar)} + h ${w.number(h)}`;
  const value = left === undefined ? amount(measure, soFar) : estimated(left);
  // With a limit on doors, two states at one cell can differ in the doors used, so show that number.
  const doors =
    question.value.maxDoors !== undefined && firstMeasure.value !== "doors"
      ? [amount("doors", arrival.doors)]
      : [];
  return w.arrival(where, arrival, w.list([value, ...doors, ...describeNotes(w, arrival.notes)]));
}

/** The heading is part of a state only when the question depends on turns. */
export function asState(arrival: ArrivalView): ArrivalView {
  const { minimize = [], maxTurns, turnCost, runs } = asked.value;
  const hasHeadings = minimize.includes("turns") || maxTurns !== undefined || turnCost || runs;
  return hasHeadings ? arrival : { ...arrival, heading: undefined };
}
