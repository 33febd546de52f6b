// Shows the answer, how it was found, and the progress of a running search. A result has `missed`, the best
// route, if a flawed or inexact algorithm did not find it.

import { batch } from "@preact/signals";
import { amountIn, describeAnswer, describeRules, isNotice } from "../../js/common/describe.ts";
import { Button } from "../controls/fields.tsx";
import { Icon } from "../controls/Icon.tsx";
import { onDemand } from "../controls/onDemand.tsx";
import { Cancelled } from "../engine/runner.ts";
import {
  findsRegions,
  firstMeasure,
  isDrawing,
  lesson,
  outline,
  question,
  selectedTradeoff,
} from "../state/document.ts";
import { explainStep } from "../state/inspecting.ts";
import { describeFailure } from "../state/messages.ts";
import { panes } from "../state/panes.ts";
import { words } from "../state/preferences.ts";
import { autoSolve, cancelSearch, searchProgress, solveError } from "../state/solving.ts";
import { seekStep } from "../state/stepping.ts";

const Judge = onDemand(async () => (await import("../lazy.ts")).Judge);
const RegionSizes = onDemand(async () => (await import("../lazy.ts")).RegionSizes);

function headline() {
  const w = words.value;
  const result = panes[0].result.value;
  if (result?.missed && result.reason) return w.foundNone(w.algorithmName(result.algorithm));
  if (result) return describeAnswer(w, result, firstMeasure.value);
  if (solveError.value)
    return solveError.value instanceof Cancelled ? w.stopped : describeFailure(solveError.value);
  if (autoSolve.value) return w.solving;
  return findsRegions.value ? w.regions.unsolved : w.unsolved;
}

/** It fades in, so that it is only seen during a long search. */
function SearchProgress() {
  const w = words.value;
  const now = searchProgress.value;
  if (!now || isDrawing.value) return null;
  return (
    <div class="work">
      <progress aria-label={w.working} />
      <span class="hint">
        {now.stage === "recording"
          ? w.recording
          : now.states
            ? w.statesSearched(w.number(now.states))
            : w.working}
      </span>
      <Button onClick={cancelSearch}>{w.cancel}</Button>
    </div>
  );
}

/** A long trace has details only for its first steps. This says so once the timeline has passed them. */
function CoarseTraceNote() {
  const trace = panes[0].recording.value?.trace;
  if (!trace || trace.length <= trace.detailed || panes[0].step.value <= trace.detailed) return null;
  return <p class="hint">{words.value.coarse(words.value.number(trace.detailed))}</p>;
}

/** Goes to the step at which a flawed search threw away the best route. */
export function jumpToMistake() {
  batch(() => {
    explainStep();
    seekStep(panes[0], panes[0].recording.value?.losingStep ?? 0);
  });
}

function Mistake() {
  const { result, recording } = panes[0];
  if (!result.value?.missed || recording.value?.losingStep === undefined || lesson.value) return null;
  return <Button onClick={jumpToMistake}>{words.value.jumpToMistake}</Button>;
}

function clearSelection() {
  selectedTradeoff.value = undefined;
}

/** The answer in one line. It stays visible when the panel scrolls. */
export function Headline() {
  const w = words.value;
  const result = panes[0].result.value;
  return (
    <div class="headline">
      <p
        role="status"
        aria-busy={isDrawing.value}
        class={result ? (result.reason ? "no-route" : "answer") : isNotice(solveError.value) ? "bad" : "hint"}
      >
        {headline()}
      </p>
      {selectedTradeoff.value && (
        <button
          type="button"
          class="pick"
          aria-label={w.dropPick}
          title={w.dropPick}
          onClick={clearSelection}
        >
          {w.picked} <Icon name="close" />
        </button>
      )}
      {result?.missed && (
        <p class="bad">
          {w.wrong(w.amount(firstMeasure.value, amountIn(result.missed, firstMeasure.value)))}
        </p>
      )}
    </div>
  );
}

export function Result() {
  const w = words.value;
  const result = panes[0].result.value;
  const sentence = describeRules(w, question.value, outline.value.rules);
  const hint = () => {
    if (result?.region) return w.sealedHint;
    if (result?.reason === "limit" && !result.missed) return w.limitHint;
    return result?.isPolished ? w.tiesBroken : "";
  };
  return (
    <div class="result">
      {result && (
        <p class="hint">{`${selectedTradeoff.value ? w.pickedAbout : w.foundBy(w.algorithmName(result.algorithm), w.grade(result.grade))} ${hint()}`}</p>
      )}
      {sentence && <p class="hint rules">{sentence}</p>}
      {result?.regions && <RegionSizes />}
      <Mistake />
      <SearchProgress />
      <CoarseTraceNote />
      {outline.value.origin && <Judge />}
    </div>
  );
}
