// A check's report, for people and as JSON.

import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Failure, ProblemData, Report } from "#tools";
import { linkTo } from "../../common/address.ts";
import { cellName, checking } from "../../common/words/en/checking.ts";
import { writeOutput } from "../files.ts";
import { printable } from "../messages.ts";
import { baseUrl, publicUrl } from "../output.ts";

/** A longer input is saved to a file. One that is only too slow is printed too if it is tiny. */
const MAX_PRINTED = { failing: { lines: 150, characters: 20_000 }, slow: { lines: 12, characters: 400 } };
const MAX_LINK_CHARACTERS = 8000;

function isShort(input: string, isSlow: boolean) {
  const most = MAX_PRINTED[isSlow ? "slow" : "failing"];
  return input.length <= most.characters && input.split("\n").length <= most.lines;
}

/** Saves the input if that is asked for or needed, and says where. */
export function save({ failure, verdict }: Report, out: string | undefined) {
  if (!failure || (!out && verdict !== "slow" && isShort(failure.input, false))) return undefined;
  const file =
    out ?? join(mkdtempSync(join(tmpdir(), "mazelab-case-")), verdict === "slow" ? "slow.in" : "failing.in");
  writeOutput(file, failure.input);
  return file;
}

function clipped(text: string, lines: number) {
  const all = printable(text.replaceAll("\r", "")).trimEnd().split("\n");
  const shown = all.slice(0, lines).map((line) => (line.length > 200 ? `${line.slice(0, 200)}…` : line));
  return (
    (shown.join("\n") || "(nothing)") + (all.length > lines ? `\n… ${all.length - lines} more lines` : "")
  );
}

const wrapped = (text: string) => text.replace(/(.{1,100})(?: |$)/g, "$1\n").trimEnd();

const linkOf = ({ fragment }: Failure) => fragment && linkTo(baseUrl(), fragment);

function why({ diagnosis, caseCount }: Failure, problem: ProblemData) {
  if (!diagnosis)
    return [caseCount > 1 && "It fails only on an input with several test cases.", checking.nothingFits]
      .filter(Boolean)
      .join(" ");
  const { mistake, failures, passes, alike } = diagnosis;
  return `${checking.explain(mistake, problem)} ${checking.evidence(mistake, failures, passes)} ${checking.alike(alike)}`.trim();
}

function where({ place }: Failure) {
  if (!place) return undefined;
  return place.answers
    ? checking.firstWrong(cellName(place.at), ...place.answers)
    : checking.lostAt(cellName(place.at));
}

function headline(verdict: Report["verdict"], { run, seconds, size }: Failure) {
  if (verdict === "slow") return `Too slow: one case of ${size.join("×")} took more than ${seconds} s`;
  if (verdict === "crash") return `Crash: ${run.status}`;
  return run.ending === "flooded" ? "Wrong answer: the output did not stop" : "Wrong answer";
}

function howToOpen(failure: Failure) {
  const link = linkOf(failure);
  if (!link || link.length > MAX_LINK_CHARACTERS) return undefined;
  const how = publicUrl()
    ? "Open it in the playground"
    : "To open it, run `mazelab` in another terminal and go to this link, or paste the link into Open";
  return `${how}:\n${link}`;
}

export function asText(
  { verdict, cases, skipped, failure }: Report,
  seed: number,
  file: string | undefined,
  problem: ProblemData,
) {
  if (!failure) {
    const left = skipped ? ` ${skipped} large ones were skipped, because the program is slow on them.` : "";
    return `Passed all ${cases} cases (seed ${seed}).${left}`;
  }
  const { input, expected, run, slip, figure, diagnosis, caseCount, caseNumber, isShrunk } = failure;
  const [isSlow, place] = [verdict === "slow", where(failure)];
  const isExplained = !isSlow && run.ending !== "flooded";
  const sections = [
    `${headline(verdict, failure)} (seed ${seed})`,
    !isShrunk && "Time ran out while shrinking, so a smaller input may fail too.",
    isShort(input, isSlow) && `Input:\n${input.trimEnd()}`,
    file && `The input is saved as ${file}`,
    !isSlow && `Expected:\n${clipped(expected, 40)}`,
    !isSlow && `Actual:\n${clipped(run.output, 40)}`,
    run.ending === "exited" && slip && checking.slip(slip),
    run.errors && `Standard error:\n${clipped(run.errors, 40)}`,
    figure &&
      `${caseCount > 1 ? `Case ${caseNumber}` : "The maze"}${/[←-↙⇑⇓]/.test(figure) ? ", with a right route" : ""}:\n${figure}`,
    isExplained && `Why${diagnosis ? ` (${diagnosis.mistake})` : ""}:\n${wrapped(why(failure, problem))}`,
    place && `Where${figure ? " (marked !)" : ""}:\n${wrapped(place)}`,
    howToOpen(failure),
  ];
  return sections.filter(Boolean).join("\n\n");
}

export function asJson(
  { verdict, cases, skipped, failure }: Report,
  seed: number,
  file: string | undefined,
  problem: ProblemData,
) {
  const summary = { verdict, cases, seed, skipped };
  if (!failure)
    return JSON.stringify({
      ...summary,
      input: null,
      expected: null,
      actual: null,
      mistake: null,
      link: null,
    });
  const { input, expected, run, diagnosis, place, slip } = failure;
  const isSlow = verdict === "slow";
  return JSON.stringify({
    ...summary,
    input: isSlow && !isShort(input, true) ? null : input,
    expected: isSlow && !isShort(input, true) ? null : expected,
    actual: run.output.slice(0, expected.length + 10_000),
    mistake: diagnosis?.mistake ?? null,
    link: linkOf(failure) ?? null,
    file,
    evidence: diagnosis && { failures: diagnosis.failures, passes: diagnosis.passes, alike: diagnosis.alike },
    cell: place?.at,
    explanation: isSlow
      ? undefined
      : [run.ending === "exited" && slip && checking.slip(slip), why(failure, problem), where(failure)]
          .filter(Boolean)
          .join(" "),
    errors: run.errors || undefined,
  });
}
