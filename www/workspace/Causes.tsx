// Shows the causes of a failed check. A program may have several bugs, and each is one *cause*. One cause
// belongs to the main failing input, which is the maze on screen. Every other cause has an `example` input of
// its own.

import type { FailingInput, Failure, FailureCause } from "#tools";
import {
  describeCause,
  describeFault,
  describeMistakeLines,
  describeRootCause,
  describeRun,
  introduceCauses,
} from "../../js/common/describe-check.ts";
import { describeSlowLine } from "../../js/common/describe-slowness.ts";
import { formatCell } from "../state/document.ts";
import { AtLines } from "./AtLines.tsx";
import { code, problem } from "./code.ts";
import { offeredFix } from "./fixing.ts";
import { mazeRun } from "./maze-run.ts";
import { FailureLocation } from "./RunOnMaze.tsx";
import { TestCase } from "./TestCase.tsx";
import { words } from "./words.ts";

/** Shows the two texts, and marks the first wrong character. */
function Misspelling({ expected, actual, column }: { expected: string; actual: string; column: number }) {
  const w = words.value.workspace;
  const characters = [...actual];
  return (
    <dl class="answers">
      <dt>{w.expected}</dt>
      <dd>
        <samp>{expected}</samp>
      </dd>
      <dt>{w.printed}</dt>
      <dd>
        <samp>
          {characters.slice(0, column).join("")}
          <mark>{characters[column]?.trim() || "␣"}</mark>
          {characters.slice(column + 1).join("")}
        </samp>
      </dd>
    </dl>
  );
}

function ExampleInput({ example: { input, expected, answer, run } }: { example: FailingInput }) {
  return (
    <details>
      <summary>{words.value.checking.exampleInput}</summary>
      <TestCase
        input={input}
        expected={expected}
        actual={run.ending === "crashed" ? `(${run.status})` : answer}
        isWrong
      />
    </details>
  );
}

/** The source lines of a cause. Only the cause of the maze on screen has a step on the timeline to go to. */
function Lines({ cause, failure }: { cause: FailureCause; failure: Failure }) {
  const w = words.value;
  const { example, fault } = cause;
  const shown = example || mazeRun.value?.isDrawn ? undefined : mazeRun.value;
  // If the replay has found the faulty step, `FailureLocation` describes it.
  const showsFault = fault && (example || (shown && !shown.watched?.replay?.wrongStep));
  const notes = [
    ...(example ? describeRootCause(w, cause.rootCause) : []),
    ...(example ? describeRun(w, example.run, code.value.text) : []),
    ...describeMistakeLines(w, cause),
    ...describeSlowLine(w, cause, failure),
    ...(showsFault ? [describeFault(w, fault, problem.value, formatCell)] : []),
  ];
  return (
    <>
      <AtLines notes={notes} />
      {shown && <FailureLocation shown={shown} run={failure.run} cause={cause} />}
    </>
  );
}

function Reason({ cause, failure }: { cause: FailureCause; failure: Failure }) {
  const w = words.value.checking;
  const { what, evidence } = describeCause(words.value, cause, failure, problem.value);
  const detail = cause.diagnosis?.detail;
  // The first wrong cell of the main input is shown only if no line is known.
  const place = cause.example || cause.line ? undefined : failure.place;
  return (
    <>
      {what && <p>{what}</p>}
      {detail?.kind === "misspelling" && <Misspelling {...detail} />}
      {place?.answers && <p>{w.firstWrong(`(${place.at})`, ...place.answers)}</p>}
      {evidence && (cause.diagnosis || !offeredFix.value) && <p class="hint">{evidence}</p>}
    </>
  );
}

/** `hasAnswers` is false if the run printed no wrong answer to explain, as when it was only too slow. */
export function Causes({ failure, hasAnswers }: { failure: Failure; hasAnswers: boolean }) {
  const { causes } = failure;
  const [first] = causes;
  if (first && causes.length === 1)
    return (
      <>
        <Lines cause={first} failure={failure} />

        {(hasAnswers || first.diagnosis) && <Reason cause={first} failure={failure} />}
      </>
    );
  return (
    <>
      <p>{introduceCauses(words.value, failure)}</p>
      <ol class="causes">
        {causes.map((cause) => (
          <li key={cause.example?.input} data-cause={cause.diagnosis?.mistake ?? ""}>
            <Reason cause={cause} failure={failure} />
            <Lines cause={cause} failure={failure} />
            {cause.example && <ExampleInput example={cause.example} />}
          </li>
        ))}
      </ol>
    </>
  );
}
