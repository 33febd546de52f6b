// Makes a failing input smaller for as long as it still fails when run on its own.

import type { Puzzle } from "#wasm";
import type { Tester, Trial } from "./trial.ts";

const BUDGET_SECONDS = 20;

/** `finished` is false if time ran out first. */
export async function shrink(tester: Tester, failure: Trial) {
  const deadline = performance.now() + BUDGET_SECONDS * 1000;
  const hasTime = () => performance.now() < deadline;
  // A smaller input that takes far longer than the whole batch did has hung, which is another fault.
  const timeout = Math.min(tester.timeout, 1 + 3 * failure.seconds);
  const tried = new Set([failure.input]);
  let best = failure;

  async function adopt(cases: Puzzle[]) {
    const input = tester.input(cases);
    if (!cases.length || !hasTime() || tried.has(input)) return false;
    tried.add(input);
    const trial = await tester.try(cases, timeout);
    if (trial.verdict !== "wrong" && trial.verdict !== "crash") return false;
    best = trial;
    return true;
  }

  async function dropCases() {
    const alone = best.wrong.map((index) => best.cases.slice(index, index + 1));
    alone.sort((one, other) => tester.input(one).length - tester.input(other).length);
    for (const cases of alone.slice(0, 5)) if (await adopt(cases)) return;
    // The fault needs an earlier case too, or is a crash that left no answers.
    for (let length = best.cases.length >> 1; length >= 1; length >>= 1) {
      for (let first = 0; first < best.cases.length; ) {
        if (!(await adopt(best.cases.toSpliced(first, length)))) first += length;
      }
    }
  }

  async function shrinkCase(index: number) {
    for (let number = 0; hasTime(); ) {
      const smaller = best.cases[index]?.smaller(number);
      if (!smaller) return;
      if (await adopt(best.cases.with(index, smaller))) continue;
      smaller.free();
      number += 1;
    }
  }

  for (let before: Trial | undefined; before !== best && hasTime(); ) {
    before = best;
    await dropCases();
    for (const index of best.cases.keys()) await shrinkCase(index);
  }
  return { smallest: best, finished: hasTime() };
}
