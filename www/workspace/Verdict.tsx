// Shows the result of a check: the verdict, the failing input, and the hints that lead to its causes.

import type { Failure, Verdict as VerdictKind } from "#tools";
import { describeBasis, describeDoubt, differsHeadline } from "../../js/common/describe-basis.ts";
import {
  describeHazard,
  describePass,
  hasOnlyBadStatus,
  passHeadline,
} from "../../js/common/describe-check.ts";
import { shownCounts } from "../canvas/scene.ts";
import { Button } from "../controls/fields.tsx";
import { AtLines } from "./AtLines.tsx";
import { Causes } from "./Causes.tsx";
import { Counts } from "./Counts.tsx";
import { CauseButton, Hint } from "./Hint.tsx";
import { isRunNewer, programReplay } from "./maze-run.ts";
import { rightRoute } from "./overlay.ts";
import { type Checked, isCauseShown, isCurrent, isOnOtherMaze } from "./result.ts";
import { isSample } from "./samples.ts";
import { showFailingMaze } from "./session.ts";
import { canRunInPage } from "./sources.ts";
import { TestCase } from "./TestCase.tsx";
import { words } from "./words.ts";

/** A timeout on a maze of up to this many cells gets a different explanation from one on a large maze. */
const MAX_SMALL_CELLS = 400;

function Headline({ checked: { report, needsWideLong } }: { checked: Checked }) {
  const { verdict, failure } = report;
  if (!failure) {
    const { text, hasCaveats } = passHeadline(words.value, report, { needsWideLong });
    return <h2 class={hasCaveats ? undefined : "good"}>{text}</h2>;
  }
  return (
    <h2 class="bad">
      {differsHeadline(words.value, report) ??
        (hasOnlyBadStatus(failure)
          ? words.value.checking.rightButFails(failure.run.status)
          : words.value.workspace.headline(verdict, failure))}
    </h2>
  );
}

/** What a pass left out, how close it came to the limits, and any undefined behaviour (a hazard) that it showed. */
function PassDetails({ checked: { report, needsWideLong } }: { checked: Checked }) {
  const w = words.value.workspace;
  const { skipped, tooDeep, hazards } = report;
  return (
    <>
      {skipped > 0 && <p>{w.skipped(skipped)}</p>}
      {tooDeep > 0 && <p>{w.tooDeep(tooDeep)}</p>}
      {needsWideLong && <p>{w.needsWideLong}</p>}
      <p>{describePass(words.value, report).join(" ")}</p>
      <AtLines notes={hazards.map((hazard) => describeHazard(words.value, hazard))} />
      {hazards.length > 0 && <p>{words.value.checking.hazardPassed}</p>}
    </>
  );
}

interface FailureProps {
  verdict: VerdictKind;
  failure: Failure;
}

/** A run is "flooded" if it printed more than the output limit. */
const hasAnswers = ({ verdict, failure }: FailureProps) =>
  verdict !== "slow" && failure.run.ending !== "flooded" && !failure.isOutputRight;

function FailingInput(props: FailureProps) {
  const { input, expected, run, error, caseCount, caseNumber } = props.failure;
  const isWrong = hasAnswers(props) && run.ending === "exited";
  const outputError = isWrong && error && words.value.checking.outputError(error);
  return (
    <>
      <TestCase input={input} expected={expected} actual={run.output} isWrong={isWrong} errors={run.errors} />
      {outputError && <p>{outputError}</p>}
      {caseCount > 1 && <p>{words.value.workspace.amongCases(caseNumber, caseCount)}</p>}
    </>
  );
}

function Cause(props: FailureProps) {
  const w = words.value.workspace;
  const { verdict, failure } = props;
  return (
    <>
      {verdict === "slow" && !failure.slowness?.cause && (
        <p>{failure.size[0] * failure.size[1] > MAX_SMALL_CELLS ? w.slowOnLarge : w.slowOnSmall}</p>
      )}
      {failure.isOutputRight && !hasOnlyBadStatus(failure) && (
        <p>{words.value.checking.crashesAfterAnswer}</p>
      )}
      <Causes failure={failure} hasAnswers={hasAnswers(props)} />
      <Counts slowness={failure.slowness} />
    </>
  );
}

function describeMaze({ fragment }: Checked) {
  const w = words.value.workspace.maze;
  if (!fragment) return w.tooLarge;
  if (shownCounts.value) return w.counted;
  const parts = [
    w.fails,
    rightRoute.value && w.rightRoute,
    programReplay.value && w.play,
    canRunInPage.value && w.draw,
  ];
  return parts.filter(Boolean).join(" ");
}

export function Verdict({ checked }: { checked: Checked }) {
  const w = words.value.workspace;
  const { report } = checked;
  const { verdict, hazards, failure, basis } = report;
  const doubt = describeDoubt(words.value, report);
  // After the user has drawn, the result on that maze comes first, and this is only a reminder.
  const isBrief = isRunNewer.value && (!failure || checked.fragment !== undefined);
  return (
    <div
      class={isBrief ? "verdict brief" : "verdict"}
      data-verdict={verdict}
      data-mistake={failure?.causes[0]?.diagnosis?.mistake}
      data-line={failure ? failure.line : hazards[0]?.line}
    >
      <div class="outcome">
        {isBrief && <p class="hint">{w.lastCheck}</p>}
        <Headline checked={checked} />
        {!isCurrent.value && <p class="hint edited">{w.edited}</p>}
        {isSample(checked.text) && <p class="hint on-phones">{w.isSample}</p>}
        {failure && isBrief && (
          <div class="row">
            <Button onClick={showFailingMaze}>{w.showFailingMaze}</Button>
            {isOnOtherMaze.value && <p class="hint">{w.otherMaze}</p>}
          </div>
        )}
        {failure && !isBrief && <FailingInput verdict={verdict} failure={failure} />}
        {!failure && <PassDetails checked={checked} />}
        {doubt && <p class="doubt">{doubt}</p>}
      </div>
      {failure && !isBrief && (
        <>
          <Hint number={1}>
            <p class={checked.fragment && !shownCounts.value ? "obvious" : undefined}>
              {describeMaze(checked)}
            </p>
          </Hint>
          <Hint number={2}>
            {isCauseShown.value ? <Cause verdict={verdict} failure={failure} /> : <CauseButton />}
          </Hint>
        </>
      )}
      {basis && <p class="afterword hint">{describeBasis(words.value, report).join(" ")}</p>}
      {!canRunInPage.value && !checked.built && <p class="afterword hint">{w.fromCommand}</p>}
    </div>
  );
}
