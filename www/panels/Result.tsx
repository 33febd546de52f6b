import { batch } from "@preact/signals";
import { amountIn, describeAnswer, describeRules, isNotice } from "../../common/describe.ts";
import { inspecting } from "../canvas/scene.ts";
import { Button } from "../controls/fields.tsx";
import { onDemand } from "../controls/onDemand.tsx";
import { Cancelled } from "../engine/runner.ts";
import { firstMeasure, outline, question, stroking } from "../state/document.ts";
import { describeFailure } from "../state/messages.ts";
import { words } from "../state/preferences.ts";
import { failure, lanes, live, stopWork, work } from "../state/solving.ts";
import { position, seek } from "../state/timeline.ts";

const Judge = onDemand(async () => (await import("../later.ts")).Judge);

function headline() {
  const [w, result] = [words.value, lanes[0].result.value];
  if (result?.missed && result.reason) return w.foundNone(result.algorithm);
  if (result) return describeAnswer(w, result, firstMeasure.value);
  if (failure.value) return failure.value instanceof Cancelled ? w.stopped : describeFailure(failure.value);
  return live.value ? w.solving : w.unsolved;
}

/** Fades in only if the work lasts. */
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
  if (!trace || trace.length <= trace.detailed || position.value <= trace.detailed) return null;
  return <p class="hint">{words.value.coarse(words.value.number(trace.detailed))}</p>;
}

function Mistake() {
  const [w, missed, fatal] = [words.value, lanes[0].result.value?.missed, lanes[0].recording.value?.fatal];
  if (missed === undefined) return null;
  const jump = () =>
    batch(() => {
      inspecting.value = true;
      seek(fatal ?? 0);
    });
  return (
    <>
      <p class="bad">{w.wrong(w.amount(firstMeasure.value, amountIn(missed, firstMeasure.value)))}</p>
      {fatal !== undefined && <Button onClick={jump}>{w.jumpToMistake}</Button>}
    </>
  );
}

export function Result() {
  const [w, result] = [words.value, lanes[0].result.value];
  const sentence = describeRules(w, question.value, outline.value.rules);
  const hint = result?.region ? w.sealedHint : result?.reason === "limit" ? w.limitHint : "";
  return (
    <div class="result">
      <p
        role="status"
        aria-busy={stroking.value}
        class={result ? (result.reason ? "no-route" : "answer") : isNotice(failure.value) ? "bad" : "hint"}
      >
        {headline()}
      </p>
      {result && <p class="hint">{`${w.foundBy(result.algorithm, w.grade(result.grade))} ${hint}`}</p>}
      {sentence && <p class="hint rules">{sentence}</p>}
      <Mistake />
      <Work />
      <Coarseness />
      {outline.value.origin && <Judge />}
    </div>
  );
}
