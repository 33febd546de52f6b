// The inputs that Check has handed out, so that an output is never held against another's answers.

import { signal } from "@preact/signals";
import { remembered } from "../state/preferences.ts";

const MAX_REMEMBERED = 20;

export interface Input {
  problem: string;
  seed: number;
  /** Which of the inputs for this seed, from 0. */
  index: number;
  /** The start of each case's answer. */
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
    .slice(0, MAX_REMEMBERED);
  remembered("localStorage", "checkInputs", JSON.stringify(taken.value));
}

/** Why answers, some of which are wrong for this input, may be for another. */
export function mismatch(input: Input, answers: string[]) {
  const firstLine = (text = "") => text.split("\n")[0]?.trim();
  const misses = ({ expected }: Input) =>
    answers.filter((answer, index) => firstLine(answer) !== firstLine(expected[index])).length;
  const known = [...taken.value, ...readTaken()];
  // A program that prints one answer throughout fits every input alike.
  const others =
    new Set(answers).size > 1
      ? known.filter((one) => one.problem === input.problem && one.seed !== input.seed)
      : [];
  const [likeliest] = others.sort((one, other) => misses(one) - misses(other));
  if (likeliest && misses(likeliest) < misses(input))
    return { reason: "otherSeed", seed: likeliest.seed } as const;
  return known.some((one) => isSame(one, input)) ? undefined : ({ reason: "notTaken" } as const);
}
