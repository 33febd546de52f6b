// Shows how the user's program did on the maze that is on screen. `maze-run.ts` makes that run.

import type { FailureCause, Run, WrongStep } from "#tools";
import { describeFault, describeRootCause, describeRun } from "../../js/common/describe-check.ts";
import { shownCounts } from "../canvas/scene.ts";
import { formatCell } from "../state/document.ts";
import { seek } from "../state/timeline.ts";
import { AtLines, SourceLine } from "./AtLines.tsx";
import { problem } from "./code.ts";
import { offeredFix } from "./fixing.ts";
import { CauseButton } from "./Hint.tsx";
import type { MazeRun } from "./maze-run.ts";
import { explanationOf } from "./NoVerdict.tsx";
import { isCauseShown } from "./result.ts";
import { canRunInPage } from "./sources.ts";
import { TestCase } from "./TestCase.tsx";
import { words } from "./words.ts";

/** The step at which the program's search goes wrong. A click moves the timeline there. */
function FailingStep({ wrongStep }: { wrongStep: WrongStep }) {
  const w = words.value.workspace;
  const { line, text } = describeFault(words.value, wrongStep, problem.value, formatCell);
  return (
    <button
      type="button"
      class="fault"
      title={w.goToStep}
      data-line={wrongStep.line}
      onClick={() => seek(wrongStep.position)}
    >
      {w.atLine(line, text)} {wrongStep.lostRoute.length > 0 && w.lostRoute}
      <SourceLine line={line} />
    </button>
  );
}

/** When no step of the search is known to be wrong, a fix may still show where to look. */
function NoStep({ isDrawn }: { isDrawn: boolean }) {
  const w = words.value.workspace;
  const line = isDrawn ? undefined : offeredFix.value?.steps[0]?.line;
  return line ? <p>{w.seeFix(line)}</p> : <p class="hint">{w.noStep}</p>;
}

interface FailureLocationProps {
  shown: MazeRun;
  run: Run | undefined;
  cause?: FailureCause;
}

/** Shows where a run on the current maze went wrong, or why that is not known. */
export function FailureLocation({ shown, run, cause }: FailureLocationProps) {
  const w = words.value.workspace;
  const { watched, isDrawn } = shown;
  const step = watched?.replay?.wrongStep;
  // The check also knows the program's mistake, and may have found that the step is only its consequence.
  const wrongStep = step && cause?.fault && !cause.fault.line ? { ...step, line: undefined } : step;
  // On a maze that the user drew, a wrong answer counts only if the problem's statement allows that maze.
  const isWrong = !isDrawn || (watched?.error && watched.isLegal);
  const notes = [
    ...describeRootCause(words.value, cause ? cause.rootCause : watched?.cause),
    ...(run && (isWrong || run.ending !== "exited") ? describeRun(words.value, run, shown.text) : []),
  ];
  const isLocated =
    wrongStep ||
    cause?.line ||
    cause?.diagnosis?.mistake === "debug-output" ||
    notes.length ||
    run?.ending !== "exited";
  const isEndless = !isDrawn && run?.ending !== "exited" && run?.ending !== "crashed";
  return (
    <>
      <AtLines notes={notes} />
      {wrongStep && <FailingStep wrongStep={wrongStep} />}
      {watched && !watched.replay && <p class="hint">{watched.hasStart ? w.notRecognised : w.noStart}</p>}
      {watched?.replay && isWrong && !isLocated && <NoStep isDrawn={isDrawn} />}
      {shown.error !== undefined && (
        <p class="hint">{`${isDrawn ? w.notRun : w.notFollowed} ${explanationOf(shown.error)}`}</p>
      )}
      {!watched && !shown.error && !isEndless && !shownCounts.value && (
        <p class="hint">{shown.hasNoProbes ? w.notFollowed : w.tooLargeToWatch}</p>
      )}
    </>
  );
}

/** The result on a maze other than the failing one. With `isMain` it has the headline, in place of the check. */
export function OnDrawnMaze({ shown, isMain }: { shown: MazeRun; isMain: boolean }) {
  const w = words.value.workspace;
  const { watched, run, input = "" } = shown;
  const ending = run && run.ending !== "exited" ? run.ending : watched?.error ? "wrong" : "right";
  // Without an answer from the reference, only a crash or a limit can be reported.
  const isUnanswered = ending === "right" && watched?.expected === undefined;
  const sentences = {
    ...w.onThisMaze,
    ...(problem.value?.needsReference && words.value.reference.onThisMaze),
  };
  const sentence = isUnanswered ? words.value.reference.noAnswer : sentences[ending];
  const tone = isUnanswered || !watched?.isLegal ? undefined : ending === "right" ? "good" : "bad";
  const Headline = isMain ? "h2" : "h3";
  return (
    <div class="outcome on-maze">
      <Headline class={tone}>{watched ? sentence : w.noResultHere}</Headline>
      {watched && (
        <TestCase
          input={input}
          expected={watched.expected}
          actual={watched.answer}
          isWrong={ending === "wrong"}
        />
      )}
      {watched && !watched.isLegal && <p class="hint">{w.notLegal}</p>}
      {tone === "bad" && !isCauseShown.value ? <CauseButton /> : <FailureLocation shown={shown} run={run} />}
      {!isMain && canRunInPage.value && <p class="hint">{w.editToRun}</p>}
    </div>
  );
}
