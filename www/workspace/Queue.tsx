// Shows the user's queue (or stack of recursive calls) at the timeline's position, as a row of items with the
// variable names of the user's own code. An *inference* is one guess at which variable is the queue and which
// values are the position.

import type { Inference, ProgramReplayData, QueueEntry } from "#tools";
import { SelectField } from "../controls/fields.tsx";
import { formatCell } from "../state/document.ts";
import { position } from "../state/timeline.ts";
import { chooseInterpretation, currentStep, mazeRun } from "./maze-run.ts";
import { words } from "./words.ts";

const MAX_SHOWN = 12;

interface Props {
  replay: ProgramReplayData;
  inference: Inference;
}

function Step({ replay, inference: { fields, isRecursion } }: Props) {
  const current = currentStep.value;
  const entry = current?.entry === undefined ? undefined : replay.entries[current.entry];
  const values = entry?.values.map((value, index) => `${fields[index] ?? ""} = ${value}`).join(", ");
  const at = (entry ?? replay.wrongStep?.state)?.at;
  const item = at && [formatCell(at), ...(values ? [values] : [])].join(" · ");
  const text =
    current && item ? words.value.workspace.replayStep(current, item, isRecursion) : words.value.notStarted;
  return (
    <p class="replay-step" title={text}>
      {text}
    </p>
  );
}

function Items({ replay, inference: { container, fields, isRecursion } }: Props) {
  const w = words.value.workspace;
  const now = position.value;
  // An item is in the queue from the timeline position `from` until the position `until`.
  const queued = [...replay.entries.entries()].filter(
    ([, { from, until = Infinity }]) => from <= now && now < until,
  );
  // The front of the queue is the item that is popped first. For recursion it is the latest call.
  const poppedAt = ({ from, until = replay.steps.length + 1 }: QueueEntry) => (isRecursion ? -from : until);
  const ordered = queued.sort(([, one], [, other]) => poppedAt(one) - poppedAt(other));
  return (
    <>
      <p class="hint">
        {(isRecursion ? w.calls : w.holds)(container, queued.length)} <code>({fields.join(", ")})</code>
      </p>
      <ol class="queue-items">
        {ordered.slice(0, MAX_SHOWN).map(([id, { values }]) => (
          <li key={id} class={id === currentStep.value?.entry ? "new" : undefined}>
            {values.join(", ")}
          </li>
        ))}
        {queued.length > MAX_SHOWN && <li>…</li>}
      </ol>
    </>
  );
}

/** It keeps its height while there is no search, so that the maze does not move as the user draws. */
export function Queue() {
  const { watched, chosen = 0 } = mazeRun.value ?? {};
  const replay = watched?.replay;
  const inference = watched?.inferences[chosen];
  if (!replay || !inference) return <p class="no-queue hint">{words.value.workspace.noQueue}</p>;
  return (
    <section class="queue" aria-label={words.value.workspace.yourSearch}>
      <Step replay={replay} inference={inference} />
      <Items replay={replay} inference={inference} />
    </section>
  );
}

/** Says how the search was read, and lets the user correct that. */
export function Interpretation() {
  const w = words.value.workspace;
  const { watched, chosen = 0, run } = mazeRun.value ?? {};
  if (!watched?.replay) return null;
  const choices = watched.inferences.map((one, value) => ({ value, label: w.inference(one) }));
  return (
    <div class="stack">
      {run?.isCut && <p class="hint">{w.cut}</p>}
      <SelectField label={w.readAs} value={chosen} choices={choices} onChange={chooseInterpretation} />
    </div>
  );
}
