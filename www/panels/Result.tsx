import { batch } from "@preact/signals";
import { amountIn, describeAnswer, describeRules, problemNames } from "../../common/describe.ts";
import { inspecting } from "../canvas/scene.ts";
import { Button } from "../controls/fields.tsx";
import { Cancelled } from "../engine/runner.ts";
import { currentCase, firstMeasure, held, outline, question, revision, stroking } from "../state/document.ts";
import { describeFailure } from "../state/messages.ts";
import { words } from "../state/preferences.ts";
import { copyAsJudgeInput } from "../state/sharing.ts";
import { failure, lanes, live, stopWork, work } from "../state/solving.ts";
import { position, seek } from "../state/timeline.ts";

function headline() {
  const [w, result] = [words.value, lanes[0].result.value];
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

function Judge() {
  const [w, { origin, startsIndoors, crossesAxes }, verdict] = [
    words.value,
    outline.value,
    lanes[0].result.value?.verdict,
  ];
  const [theirs] = [currentCase.value?.failure, revision.value];
  if (!origin) return null;
  return (
    <div class="judge">
      <div class="row spread">
        <strong>{problemNames[origin.problem]}</strong>
        <Button onClick={() => copyAsJudgeInput(origin.problem)}>{w.copyJudgeInput}</Button>
      </div>
      {verdict && (
        <p>
          {w.judgePrints}: <samp>{verdict.slice(0, 200)}</samp>
        </p>
      )}
      {theirs?.output && theirs.digest === held.puzzle.caseDigest() && (
        <p class="bad">
          {w.yourOutput}: <samp>{theirs.output}</samp>
        </p>
      )}
      {startsIndoors && <p class="bad">{w.startsOutside}</p>}
      {crossesAxes && <p class="hint">{w.crossesAxes}</p>}
      {origin.farGoal && <p class="hint">{w.offGrid(`(${origin.farGoal.join(", ")})`)}</p>}
    </div>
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
        class={result ? (result.reason ? "no-route" : "answer") : "hint"}
      >
        {headline()}
      </p>
      {result && <p class="hint">{`${w.foundBy(result.algorithm, w.grade(result.grade))} ${hint}`}</p>}
      {sentence && <p class="hint rules">{sentence}</p>}
      <Mistake />
      <Work />
      <Coarseness />
      <Judge />
    </div>
  );
}
