// The inputs that Check has handed out, so that an output is never held against another's answers.

import { signal } from "@preact/signals";
import type { Problem } from "#core";
import { answersIn, strayText, wrongCases } from "../../common/checking.ts";
import { remembered } from "../state/preferences.ts";

const MOST_REMEMBERED = 20;

export interface Input {
  problem: Problem;
  seed: number;
  expected: string[];
}

const readTaken = (): Input[] => JSON.parse(remembered("localStorage", "checkInputs") ?? "[]");

/** Those that were copied or downloaded, the latest first. */
export const taken = signal(readTaken());

const isSame = (one: Input, other: Input) => JSON.stringify(one) === JSON.stringify(other);

export function noteTaken(input: Input) {
  const all = [input, ...readTaken(), ...taken.value];
  taken.value = all
    .filter((one, index) => index === all.findIndex((other) => isSame(one, other)))
    .slice(0, MOST_REMEMBERED);
  remembered("localStorage", "checkInputs", JSON.stringify(taken.value));
}

/** Why an output cannot be taken for this input's, if it cannot. */
export function mismatch(input: Input, output: string) {
  const [stray, actual] = [strayText(output, input.expected), answersIn(output)];
  if (stray) return { reason: "stray", ...stray } as const;
  if (actual.length !== input.expected.length) return { reason: "count", found: actual.length } as const;
  const misses = (one: Input) => wrongCases(one.expected, actual).length;
  if (!misses(input)) return undefined;
  const known = [...taken.value, ...readTaken()];
  // A program that prints one answer throughout fits every input alike.
  const others =
    new Set(actual).size > 1
      ? known.filter((one) => one.problem === input.problem && one.seed !== input.seed)
      : [];
  const [likeliest] = others.sort((one, other) => misses(one) - misses(other));
  if (likeliest && misses(likeliest) < misses(input))
    return { reason: "otherSeed", seed: likeliest.seed } as const;
  return known.some((one) => isSame(one, input)) ? undefined : ({ reason: "notTaken" } as const);
}
