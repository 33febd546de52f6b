import type { ArrivalView } from "#core";
import { amountIn, describeNotes } from "../../common/describe.ts";
import { replay, showsHeat } from "../canvas/scene.ts";
import { CheckField } from "../controls/fields.tsx";
import { firstMeasure, held, place, question } from "../state/document.ts";
import { words } from "../state/preferences.ts";
import { position } from "../state/timeline.ts";
import { pointer } from "../state/tools.ts";

export function describeArrival(
  arrival: ArrivalView,
  where = place(arrival.at),
  amount = words.value.amount,
) {
  const w = words.value;
  const value = amount(
    firstMeasure.value,
    amountIn({ ...arrival, highest: arrival.peak, steepest: arrival.peak }, firstMeasure.value),
  );
  // Doors that are limited are what tells two arrivals apart.
  const doors =
    question.value.maxDoors !== undefined && firstMeasure.value !== "doors"
      ? [amount("doors", arrival.doors)]
      : [];
  return w.arrival(where, arrival, w.list([value, ...doors, ...describeNotes(w, arrival.notes)]));
}

function Arrivals({ title, arrivals }: { title: string; arrivals: ArrivalView[] }) {
  return (
    <div>
      <p class="hint">{title}</p>
      <ol class="arrivals">
        {[...arrivals.entries()].map(([place, arrival]) => (
          <li key={place}>{describeArrival(arrival)}</li>
        ))}
      </ol>
    </div>
  );
}

function Labels() {
  const [w, at, painter] = [words.value, pointer.value, replay.value?.painter];
  painter?.seek(position.value);
  const cell = at && at.x >= 0 && at.y >= 0 ? ([Math.floor(at.x), Math.floor(at.y)] as const) : undefined;
  const labels = cell && painter?.labelsAt(held.puzzle, ...cell);
  if (!cell || !labels?.length) return <p class="hint">{w.inspectHint}</p>;
  return <Arrivals title={w.labelsAt(place(cell))} arrivals={labels} />;
}

export function Inspector() {
  const [w, painter] = [words.value, replay.value?.painter];
  painter?.seek(position.value);
  const moment = painter?.moment(held.puzzle);
  if (!moment) return <p class="hint">{w.unsolved}</p>;
  const { act, counters, front, waiting } = moment;
  return (
    <>
      {(act || !position.value) && (
        <p class={`step ${act?.action ?? ""}`}>
          {act ? w.act(describeArrival(act.arrival), act) : w.notStarted}
        </p>
      )}
      <dl class="counters">
        {(["expanded", "revisits", "largestQueue"] as const).map((name) => (
          <div key={name}>
            <dt>{w[name]}</dt>
            <dd>{counters ? w.number(counters[name]) : "–"}</dd>
          </div>
        ))}
      </dl>
      <Labels />
      {front.length > 0 && <Arrivals title={w.queueFront(w.number(waiting))} arrivals={front} />}
      <CheckField
        label={w.heat}
        checked={showsHeat.value}
        onChange={(checked) => {
          showsHeat.value = checked;
        }}
      />
    </>
  );
}
