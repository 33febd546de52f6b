// What the page asks about problems, as a worker answers it.

import { findProblem, judgeOutput, Puzzle, problemEntries, problems, Reading, Sampler } from "#wasm";
import { asCase } from "./file-jobs.ts";

interface Sampled {
  problem: string;
  seed: number;
}

/** Kept, since an output is held against it at every key press. */
let last: (Sampled & { sampler: Sampler }) | undefined;

function samplerFor({ problem, seed }: Sampled) {
  if (last?.problem !== problem || last.seed !== seed) {
    const sampler = new Sampler(problem, seed);
    last?.sampler.free();
    last = { problem, seed, sampler };
  }
  return last.sampler;
}

export const problemJobs = {
  problems: (_: undefined) => problems(),
  findProblem: (id: string) => findProblem(id),
  problemEntries: (text: string) => problemEntries(text),

  template: ({ problem, width, height }: { problem: string; width: number; height: number }) =>
    Puzzle.template(problem, width, height).snapshot(),

  /** A statement's sample: its first maze, and how its output compares with ours. */
  trySample({ problem, input, output }: { problem: string; input: string; output: string }) {
    const reading = Reading.ofText(input, problem);
    const { warnings } = reading.notes();
    const [first] = reading.intoPuzzles();
    if (!first) throw { cause: { code: "empty" } };
    return { snapshot: first.snapshot(), warnings, judgements: judgeOutput(problem, input, output) };
  },

  sample(sampled: Sampled) {
    const sampler = samplerFor(sampled);
    return { input: sampler.input(), cases: sampler.puzzles().map(asCase) };
  },

  compare: ({ output, ...sampled }: Sampled & { output: string }) => samplerFor(sampled).compare(output),
};

export type ProblemJobs = typeof problemJobs;
