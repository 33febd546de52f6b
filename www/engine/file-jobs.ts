// Reading, writing and generating, as a worker runs them.

import {
  type Changes,
  checkFileSize,
  checkImageSize,
  findProblem,
  Generated,
  Puzzle,
  Reading,
  type Recipe,
} from "#wasm";
import { type ExportOptions, exportAs, type Target } from "../../common/exporting.ts";
import type { Case } from "../state/document.ts";
import type { Progress } from "./protocol.ts";

const MOST_VERDICT_CHARACTERS = 200;

export function asCase(puzzle: Puzzle, index: number): Case {
  const { width, height } = puzzle.outline();
  let verdict: string | undefined;
  try {
    verdict = puzzle.verdict(index + 1)?.slice(0, MOST_VERDICT_CHARACTERS);
  } catch {
    // Past the budget. The case still opens, and says so.
  }
  return { packed: puzzle.pack(), verdict, width, height };
}

/** A lone maze is left for the page to pack later, since that takes long for a large one. */
function opened(reading: Reading, question?: Changes) {
  const { scenarios, problem, ...notes } = reading.notes();
  const puzzles = reading.intoPuzzles();
  const [first] = puzzles;
  if (!first) throw { cause: { code: "empty" } };
  if (question) first.ask(question);
  const cases = puzzles.map((puzzle, index) => {
    puzzle.preferSteps();
    const list = scenarios[index];
    return {
      ...(puzzles.length > 1 && asCase(puzzle, index)),
      ...(list?.length && { scenarios: { list } }),
    } as Case;
  });
  const result = {
    ...notes,
    label: problem && findProblem(problem).label,
    snapshot: first.snapshot(),
    cases,
  };
  for (const puzzle of puzzles) puzzle.free();
  return result;
}

async function textOf(source: Blob | string) {
  if (typeof source === "string") return source;
  checkFileSize(source.size);
  return source.text();
}

async function pixelsOf(image: ImageBitmap) {
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context?.drawImage(image, 0, 0);
  return new Uint8Array(
    context?.getImageData(0, 0, image.width, image.height).data.buffer ?? new ArrayBuffer(0),
  );
}

export const fileJobs = {
  read: async ({
    source,
    format,
    question,
  }: {
    source: Blob | string;
    format?: string;
    question?: Changes;
  }) => opened(Reading.ofText(await textOf(source), format), question),

  checkImage: ({ width, height }: { width: number; height: number }) => checkImageSize(width, height),

  scan: async ({ image, threshold }: { image: ImageBitmap; threshold: number | undefined }) =>
    opened(Reading.ofPixels(await pixelsOf(image), image.width, image.height, threshold)),

  scenarios: async ({ source, snapshot }: { source: Blob | string; snapshot: Uint8Array }) =>
    Puzzle.restore(snapshot).scenarios(await textOf(source)),

  /** The case at `current` comes as a snapshot, and not from its bytes. */
  write({
    cases,
    current,
    snapshot,
    target,
    options,
  }: {
    cases: Case[];
    current: number;
    snapshot: Uint8Array;
    target: Target;
    options: ExportOptions;
  }) {
    const puzzles = cases.map(({ packed }, index) =>
      index === current ? Puzzle.restore(snapshot) : Puzzle.unpack(packed),
    );
    const scenarios = puzzles.map((puzzle, index) => {
      const { list = [], digest = puzzle.mapDigest() } = cases[index]?.scenarios ?? {};
      return digest === puzzle.mapDigest() ? list : list.map((one) => ({ ...one, cost: undefined }));
    });
    return exportAs(puzzles, target, { ...options, scenarios });
  },

  generate(recipe: Recipe, progress: Progress) {
    const generated = new Generated(recipe, true, progress);
    return { cuts: generated.cuts(), snapshot: generated.intoPuzzle().snapshot() };
  },
};

export type FileJobs = typeof fileJobs;
