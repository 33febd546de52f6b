// The program's search at the timeline's position, under its own names.

import { computed } from "@preact/signals";
import type { Inference, ProgramReplayData, QueueEntry } from "#tools";
import { SelectField } from "../controls/fields.tsx";
import { formatCell } from "../state/document.ts";
import { words } from "../state/preferences.ts";
import { position } from "../state/timeline.ts";
import { chooseInterpretation, mazeRun } from "./session.ts";

const MAX_SHOWN = 6;

export const shot = computed(() => mazeRun.value?.watched?.film?.shots[position.value - 1]);

function Entries({
  film,
  inference: { container, fields, isRecursion },
}: {
  film: ProgramReplayData;
  inference: Inference;
}) {
  const [w, now, current] = [words.value.workspace, position.value, shot.value];
  const held = [...film.entries.entries()].filter(
    ([, { from, until = Infinity }]) => from <= now && now < until,
  );
  // The order in which they are taken out later is the queue's own.
  const leaves = ({ from, until = film.shots.length + 1 }: QueueEntry) => (isRecursion ? -from : until);
  const ordered = held.sort(([, one], [, other]) => leaves(one) - leaves(other));
  const entry = current?.entry === undefined ? undefined : film.entries[current.entry];
  const values = entry?.values.map((value, index) => `${fields[index] ?? ""} = ${value}`).join(", ");
  const at = (entry ?? film.fatal?.arrival)?.at;
  const item = at && [formatCell(at), ...(values ? [values] : [])].join(" · ");
  return (
    <>
      <p class="shot">{current && item ? w.shot(current, item, isRecursion) : "\u00a0"}</p>
      <div class="scrolls-across">
        <table>
          <caption>{(isRecursion ? w.calls : w.holds)(container, held.length)}</caption>
          <tbody hidden={!held.length}>
            {[...fields.entries()].map(([index, name]) => (
              <tr key={index}>
                <th scope="row">{name}</th>
                {ordered.slice(0, MAX_SHOWN).map(([id, { values }]) => (
                  <td key={id} class={id === current?.entry ? "new" : undefined}>
                    {values[index]}
                  </td>
                ))}
                {held.length > MAX_SHOWN && <td>…</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

export function Queue() {
  const [w, { watched, chosen = 0, isCut } = {}] = [words.value.workspace, mazeRun.value];
  const [film, inference] = [watched?.film, watched?.inferences[chosen]];
  if (!watched || !film || !inference) return null;
  const choices = watched.inferences.map((one, value) => ({ value, label: w.inference(one) }));
  return (
    <section class="queue" aria-label={w.yourSearch}>
      <Entries film={film} inference={inference} />
      {isCut && <p class="hint">{w.cut}</p>}
      <SelectField label={w.readAs} value={chosen} choices={choices} onChange={chooseInterpretation} />
    </section>
  );
}
