// Makes a failing input smaller for as long as it still fails when run on its own.

import type { Puzzle } from "#wasm";
import type { Tester, Trial } from "./trial.ts";

const BUDGET_SECONDS = 20;

const MOST_TRIMMINGS = 100;

/** A case's versions with one row or one column less. */
function trimmings(puzzle: Puzzle) {
  const { width, height } = puzzle.outline();
  const versions = Array.from({ length: MOST_TRIMMINGS }, (_, number) => puzzle.smaller(number) ?? []).flat();
  return versions
    .map((smaller) => ({
      puzzle: smaller,
      cut: `${width - smaller.outline().width},${height - smaller.outline().height}`,
    }))
    .filter(({ cut }) => cut === "1,0" || cut === "0,1");
}

/** `finished` is false if time ran out first. */
export async function shrink(tester: Tester, failure: Trial) {
  const deadline = performance.now() + BUDGET_SECONDS * 1000;
  const hasTime = () => performance.now() < deadline;
  // A smaller input that takes far longer than the whole batch did has hung, which is another fault.
  const timeout = Math.min(tester.timeout, 1 + 3 * failure.seconds);
  const tried = new Set([failure.input]);
  let best = failure;

  async function adopt(cases: Puzzle[]) {
    if (!cases.length || !hasTime()) return false;
    const input = tester.input(cases);
    if (tried.has(input)) return false;
    tried.add(input);
    const trial = await tester.try(cases, timeout);
    if (trial.verdict !== "wrong" && trial.verdict !== "crash") return false;
    best = trial;
    return true;
  }

  async function dropCases() {
    const alone = best.wrong
      .map((index) => best.cases.slice(index, index + 1))
      .map((cases) => ({ cases, size: tester.input(cases).length }))
      .sort((one, other) => one.size - other.size);
    for (const { cases } of alone.slice(0, 5)) if (await adopt(cases)) return;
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

  /** When one case spoils another, what matters must stay at the same place in both. */
  async function shrinkBoth() {
    const [first = [], second = []] = best.cases.map(trimmings);
    for (const one of first) {
      for (const other of second)
        if (one.cut === other.cut && (await adopt([one.puzzle, other.puzzle]))) return;
    }
  }

  for (let before: Trial | undefined; before !== best && hasTime(); ) {
    before = best;
    await dropCases();
    for (const index of best.cases.keys()) await shrinkCase(index);
    if (before === best && best.cases.length === 2) await shrinkBoth();
  }
  return { smallest: best, finished: hasTime() };
}
