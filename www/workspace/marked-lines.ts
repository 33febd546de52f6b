// Chooses the lines to highlight in the code editor: those at fault, the one that the timeline is at, and those
// that a fix has changed.

import { describeMistakeLines, describeRun } from "../../js/common/describe-check.ts";
import { SourceError } from "../../js/runner/program.ts";
import { length, position } from "../state/timeline.ts";
import { code } from "./code.ts";
import { addedLines } from "./diff-rows.ts";
import type { MarkedLine } from "./Editor.tsx";
import { appliedFix, offeredFix } from "./fixing.ts";
import { currentStep, mazeRun } from "./maze-run.ts";
import { checked, isCauseShown, isOnOtherMaze, result } from "./result.ts";
import { words } from "./words.ts";

/** Returns undefined once the code has been edited, so that the existing marks move with the text. */
export function markedLines(): MarkedLine[] | undefined {
  const found = result.value;
  const shown = mazeRun.value;
  if (!found) return [];
  if (appliedFix.value && !isOnOtherMaze.value)
    return addedLines(appliedFix.value.diff).map((line) => ({ line, kind: "fixed" }));
  if ((shown ?? found).text !== code.value.text) return undefined;
  const failure = checked.value?.report.failure;
  const thrown = "thrown" in found ? found.thrown : shown?.error;
  // On a maze other than the failing one, only the run on that maze counts.
  const run = shown?.isDrawn ? shown.run : failure?.run;
  const causes = shown?.isDrawn ? [] : (failure?.causes ?? []);
  const wrongStep = shown?.watched?.replay?.wrongStep;
  const lines = [
    ...causes.flatMap((cause) => [
      cause.line,
      ...describeMistakeLines(words.value, cause).map(({ line }) => line),
    ]),
    ...(run ? describeRun(words.value, run, code.value.text) : []).map(({ line }) => line),
    wrongStep?.line,
    shown?.isDrawn && shown.watched?.cause?.line,
  ];
  const compileError = thrown instanceof SourceError && thrown.diagnostic.line;
  const faults = [...new Set([compileError, ...(isCauseShown.value ? lines : [])])].flatMap((line) =>
    line ? { line, kind: "fault" as const } : [],
  );
  const current = currentStep.value?.line ? [{ line: currentStep.value.line, kind: "current" as const }] : [];
  // The timeline opens at the wrong step, or else at its end. The lines to change are marked there.
  const openedAt = (isCauseShown.value && wrongStep?.position) || length.value;
  const toFix = (offeredFix.value?.steps ?? []).map(({ line }) => ({ line, kind: "current" as const }));
  return [...(position.value === openedAt ? toFix : current), ...faults];
}
