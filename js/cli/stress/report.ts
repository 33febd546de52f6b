// Formats the report of a check as text or JSON.

import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Failure, ProblemData, Report } from "#tools";
import { linkTo } from "../../common/address.ts";
import { cellName, checking } from "../../common/words/en/checking.ts";
import { writeOutput } from "../files.ts";
import { stripControlCharacters } from "../messages.ts";
import { baseUrl, publicUrl } from "../output.ts";

/**
 * A longer input is saved to a file instead. An input that is only too slow is printed only if it is tiny.
 */
const MAX_PRINTED = { failing: { lines: 150, characters: 20_000 }, slow: { lines: 12, characters: 400 } };
const MAX_LINK_CHARACTERS = 8000;

function isShort(input: string, isSlow: boolean) {
  const max = MAX_PRINTED[isSlow ? "slow" : "failing"];
  return input.length <= max.characters && input.split("\n").length <= max.lines;
}

/** Saves the failing input if `--out` was given or the input is long. Returns the file's path. */
export function saveFailingInput({ failure, verdict }: Report, out: string | undefined) {
  if (!failure || (!out && verdict !== "slow" && isShort(failure.input, false))) return undefined;
  const file =
    out ?? join(mkdtempSync(join(tmpdir(), "mazelab-case-")), verdict === "slow" ? "slow.in" : "failing.in");
  writeOutput(file, failure.input);
  return file;
}

function truncateLines(text: string, lines: number) {
  const all = stripControlCharacters(text.replaceAll("\r", "")).trimEnd().split("\n");
  const shown = all.slice(0, lines).map((line) => (line.length > 200 ? `${line.slice(0, 200)}…` : line));
  return (
    (shown.join("\n") || "(nothing)") + (all.length > lines ? `\n… ${all.length - lines} more lines` : "")
  );
}

const wrapText = (text: string) => text.replace(/(.{1,100})(?: |$)/g, "$1\n").trimEnd();

const linkOf = ({ fragment }: Failure) => fragment && linkTo(baseUrl(), fragment);

function describeCause({ diagnosis, caseCount }: Failure, problem: ProblemData) {
  if (!diagnosis)
    return [caseCount > 1 && "It fails only on an input with several test cases.", checking.nothingFits]
      .filter(Boolean)
      .join(" ");
  const { mistake, failures, passes, alike } = diagnosis;
  return `${checking.explain(mistake, problem)} ${checking.evidence(mistake, failures, passes)} ${checking.alike(alike)}`.trim();
}

function describeLocation({ place: location }: Failure) {
  if (!location) return undefined;
  return location.answers
    ? checking.firstWrong(cellName(location.at), ...location.answers)
    : checking.lostAt(cellName(location.at));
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
    const skippedNote = skipped
      ? ` ${skipped} large ones were skipped, because the program is slow on them.`
      : "";
    return `Passed all ${cases} cases (seed ${seed}).${skippedNote}`;
  }
  const {
    input,
    expected,
    run,
    error: outputError,
    figure,
    diagnosis,
    caseCount,
    caseNumber,
    isShrunk,
  } = failure;
  const [isSlow, location] = [verdict === "slow", describeLocation(failure)];
  const isExplained = !isSlow && run.ending !== "flooded";
  const sections = [
    `${headline(verdict, failure)} (seed ${seed})`,
    !isShrunk && "Time ran out while shrinking, so a smaller input may fail too.",
    isShort(input, isSlow) && `Input:\n${input.trimEnd()}`,
    file && `The input is saved as ${file}`,
    !isSlow && `Expected:\n${truncateLines(expected, 40)}`,
    !isSlow && `Actual:\n${truncateLines(run.output, 40)}`,
    run.ending === "exited" && outputError && checking.outputError(outputError),
    run.errors && `Standard error:\n${truncateLines(run.errors, 40)}`,
    figure &&
      `${caseCount > 1 ? `Case ${caseNumber}` : "The maze"}${/[←-↙⇑⇓]/.test(figure) ? ", with a right route" : ""}:\n${figure}`,
    isExplained &&
      `Why${diagnosis ? ` (${diagnosis.mistake})` : ""}:\n${wrapText(describeCause(failure, problem))}`,
    location && `Where${figure ? " (marked !)" : ""}:\n${wrapText(location)}`,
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
  const { input, expected, run, diagnosis, place: location, error: outputError } = failure;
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
    cell: location?.at,
    explanation: isSlow
      ? undefined
      : [
          run.ending === "exited" && outputError && checking.outputError(outputError),
          describeCause(failure, problem),
          describeLocation(failure),
        ]
          .filter(Boolean)
          .join(" "),
    errors: run.errors || undefined,
  });
}
