// Worker jobs about judge problems: listing them, making test inputs and comparing outputs.

import {
  expectedOutput,
  findProblem,
  fixedLimits,
  inferProblem,
  judgeOutput,
  type Language,
  Puzzle,
  problemEntries,
  problems,
  Reading,
  renameProblem,
  type Sample,
  Sampler,
  suggestProblems,
  template,
  Watcher,
} from "#tools";
import { isNotice } from "../../js/common/describe.ts";
import { languageOfText } from "../../js/runner/languages.ts";
import type { ReferenceCode } from "../storage/references.ts";
import { caseDigestOf } from "./case-digest.ts";
import { asCase } from "./file-jobs.ts";

const MAX_ANSWER_CHARACTERS = 200;

/** A test case, as packed bytes or as a snapshot, with its position in its input. */
export type NumberedCase = { number: number } & ({ packed: Uint8Array } | { snapshot: Uint8Array });

/** Returns a hash of the test case, and its truncated expected output if it has one. */
function expectedWithDigest(one: NumberedCase) {
  const puzzle = "packed" in one ? Puzzle.unpack(one.packed) : Puzzle.restore(one.snapshot);
  const digest = caseDigestOf(puzzle);
  try {
    return { digest, output: expectedOutput(puzzle, one.number)?.slice(0, MAX_ANSWER_CHARACTERS) };
  } catch (thrown) {
    // It is over the search budget or has no start or goal. The page reports that when it shows the case.
    if (isNotice(thrown)) return { digest, output: undefined };
    throw thrown;
  } finally {
    puzzle.free();
  }
}

interface SampleId {
  problem: string;
  seed: number;
  /** The zero-based index among the inputs for this seed. */
  index: number;
}

/**
 * A sampler makes the test inputs of one problem and seed. The last one is cached, because a pasted output is
 * compared again on every key press.
 */
let cached: { problem: string; seed: number; sampler: Sampler } | undefined;

function samplerFor({ problem, seed }: SampleId) {
  if (cached?.problem !== problem || cached.seed !== seed) {
    const sampler = new Sampler(problem, seed);
    cached?.sampler.free();
    cached = { problem, seed, sampler };
  }
  return cached.sampler;
}

export const problemJobs = {
  problems: (_: undefined) => problems(),
  findProblem: (id: string) => findProblem(id),
  renameProblem: ({ text, title }: { text: string; title: string }) => renameProblem(text, title),
  suggestProblems: ({ source, language, current }: { source: string; language: Language; current: string }) =>
    suggestProblems(source, language, current),
  expectedOutputs: (cases: NumberedCase[]) => cases.map(expectedWithDigest),
  problemEntries: (text: string) => problemEntries(text),
  fixedLimits: (_: undefined) => fixedLimits(),

  inferProblem({
    title,
    samples,
    reference,
  }: {
    title: string;
    samples: Sample[];
    reference: ReferenceCode;
  }) {
    const { text, assumptions } = inferProblem(
      samples.map(({ input, output }) => ({ input, output: output?.trim() ? output : undefined })),
      reference.text,
      reference.language ?? languageOfText(reference.text),
    );
    return { problem: renameProblem(text, title), assumptions };
  },

  /** Makes a valid, empty test case for the user to draw on. */
  template: ({ problem, width, height }: { problem: string; width: number; height: number }) =>
    template(problem, width, height).snapshot(),

  /**
   * Runs the sample from a problem statement. Returns its first maze, and how its output compares with ours unless
   * only a reference can say.
   */
  trySample({ problem, input, output }: { problem: string; input: string; output: string }) {
    const reading = Reading.ofText(input, problem);
    const { warnings } = reading.notes();
    const [first] = reading.intoPuzzles();
    if (!first) throw { cause: { code: "empty" } };
    const judgements = findProblem(problem).needsReference ? undefined : judgeOutput(problem, input, output);
    return { snapshot: first.snapshot(), warnings, judgements };
  },

  /** The input that holds only this maze, and its expected output. */
  testCaseOf({ problem, snapshot }: { problem: string; snapshot: Uint8Array }) {
    const { method, needsReference } = findProblem(problem);
    const puzzle = Puzzle.restore(snapshot);
    const watcher = new Watcher(problem, puzzle, [], method !== undefined);
    try {
      return {
        input: watcher.jobs()[0]?.input,
        expected: needsReference ? undefined : expectedOutput(puzzle),
      };
    } finally {
      watcher.free();
      puzzle.free();
    }
  },

  /** Generates one test input, with its test cases and their expected outputs. */
  sample(sampleId: SampleId) {
    const sampler = samplerFor(sampleId);
    const { index } = sampleId;
    return {
      inputCount: sampler.inputCount(),
      input: sampler.input(index),
      cases: sampler.puzzles(index).map(asCase),
      expected: sampler.expected(index).map((output) => output.slice(0, MAX_ANSWER_CHARACTERS)),
    };
  },

  compare: ({ output, ...sampleId }: SampleId & { output: string }) =>
    samplerFor(sampleId).compare(sampleId.index, output),
};

export type ProblemJobs = typeof problemJobs;
