// Shows the answer, how it was found, and the progress of a running search.

import { batch } from "@preact/signals";
import { amountIn, describeAnswer, describeRules, isNotice } from "../../js/common/describe.ts";
import { inspecting } from "../canvas/scene.ts";
import { Button } from "../controls/fields.tsx";
import { Icon } from "../controls/Icon.tsx";
import { onDemand } from "../controls/onDemand.tsx";
import { Cancelled } from "../engine/runner.ts";
import { firstMeasure, lesson, outline, picked, question, stroking } from "../state/document.ts";
import { lanes } from "../state/lanes.ts";
import { describeFailure } from "../state/messages.ts";
import { words } from "../state/preferences.ts";
import { failure, live, stopWork, work } from "../state/solving.ts";
import { seekStep } from "../state/stepping.ts";

const Judge = onDemand(async () => (await import("../later.ts")).Judge);

function headline() {
  const [w, result] = [words.value, lanes[0].result.value];
  if (result?.missed && result.reason) return w.foundNone(result.algorithm);
  if (result) return describeAnswer(w, result, firstMeasure.value);
  if (failure.value) return failure.value instanceof Cancelled ? w.stopped : describeFailure(failure.value);
  return live.value ? w.solving : w.unsolved;
}

/** It fades in, so that it is only seen during a long search. */
function Work() {
  const [w, now] = [words.value, work.value];
  if (!now || stroking.value) return null;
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
      <Button onClick={stopWork}>{w.cancel}</Button>
    </div>
  );
}

function Coarseness() {
  const trace = lanes[0].recording.value?.trace;
  if (!trace || trace.length <= trace.detailed || lanes[0].step.value <= trace.detailed) return null;
  return <p class="hint">{words.value.coarse(words.value.number(trace.detailed))}</p>;
}

export function jumpToMistake() {
  batch(() => {
    inspecting.value = true;
    seekStep(lanes[0], lanes[0].recording.value?.fatal ?? 0);
  });
}

function Mistake() {
  const { result, recording } = lanes[0];
  if (!result.value?.missed || recording.value?.fatal === undefined || lesson.value) return null;
  return <Button onClick={jumpToMistake}>{words.value.jumpToMistake}</Button>;
}

function dropPick() {
  picked.value = undefined;
}

/** The answer in one line. It stays visible when the panel scrolls. */
export function Headline() {
  const [w, result] = [words.value, lanes[0].result.value];
  return (
    <div class="headline">
      <p
        role="status"
        aria-busy={stroking.value}
        class={result ? (result.reason ? "no-route" : "answer") : isNotice(failure.value) ? "bad" : "hint"}
      >
        {headline()}
      </p>
      {picked.value && (
        <button type="button" class="pick" aria-label={w.dropPick} title={w.dropPick} onClick={dropPick}>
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
  const [w, result] = [words.value, lanes[0].result.value];
  const sentence = describeRules(w, question.value, outline.value.rules);
  const hint = result?.region
    ? w.sealedHint
    : result?.reason === "limit" && !result.missed
      ? w.limitHint
      : result?.isPolished
        ? w.tiesBroken
        : "";
  return (
    <div class="result">
      {result && (
        <p class="hint">{`${picked.value ? w.pickedAbout : w.foundBy(result.algorithm, w.grade(result.grade))} ${hint}`}</p>
      )}
      {sentence && <p class="hint rules">{sentence}</p>}
      <Mistake />
      <Work />
      <Coarseness />
      {outline.value.origin && <Judge />}
    </div>
  );
}
