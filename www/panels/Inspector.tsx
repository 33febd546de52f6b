// The inspector, which shows a search's events, queue and counters at the timeline's position.

import "../styles/inspector.css";
import { useEffect, useRef } from "preact/hooks";
import type { Act, ArrivalView } from "#page";
import { showsHeat } from "../canvas/scene.ts";
import { Button, CheckField } from "../controls/fields.tsx";
import { held, place } from "../state/document.ts";
import { chosenLane, inspectedLane, type Lane, lanes, rival } from "../state/lanes.ts";
import { words } from "../state/preferences.ts";
import { stepOnce } from "../state/stepping.ts";
import { pointer, tool } from "../state/tools.ts";
import { asState, describeArrival } from "./arrivals.ts";
import { Pseudocode } from "./Pseudocode.tsx";

const describe = (lane: Lane, arrival: ArrivalView) =>
  describeArrival(asState(arrival), undefined, undefined, lane.result.value?.algorithm === "greedy");

function painterOf(lane: Lane) {
  const painter = lane.replay.value?.painter;
  painter?.seek(lane.step.value);
  return painter;
}

function Arrivals({ lane, title, arrivals }: { lane: Lane; title: string; arrivals: ArrivalView[] }) {
  return (
    <div>
      <p class="hint">{title}</p>
      <ol class="arrivals">
        {[...arrivals.entries()].map(([place, arrival]) => (
          <li key={place}>{describe(lane, arrival)}</li>
        ))}
      </ol>
    </div>
  );
}

function Labels({ lane }: { lane: Lane }) {
  const [w, at] = [words.value, pointer.value];
  const cell = at && at.x >= 0 && at.y >= 0 ? ([Math.floor(at.x), Math.floor(at.y)] as const) : undefined;
  const labels = cell && painterOf(lane)?.labelsAt(held.puzzle, ...cell);
  const shown = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (at?.byFinger && labels?.length) shown.current?.scrollIntoView({ block: "nearest" });
  }, [at]);
  return (
    <div ref={shown}>
      {cell && labels?.length ? (
        <Arrivals lane={lane} title={w.labelsAt(place(cell))} arrivals={labels} />
      ) : (
        <p class="hint">{w.inspectHint}</p>
      )}
    </div>
  );
}

function whyAgain({ arrival, twin }: Act, lane: Lane) {
  if (!twin) return "";
  const state = ({ heading, keys, notes }: ArrivalView) => [heading, keys, notes].join();
  const algorithm = lane.result.value?.algorithm ?? "auto";
  const { again } = words.value.study;
  if (["requeue-bfs", "drop-ties", "spfa", "relaxing-dfs", "pareto", "frugal-bfs"].includes(algorithm))
    return again.kept;
  return state(asState(arrival)) === state(asState(twin)) ? again.sameState : again.otherState;
}

/** Shows the latest expansion, the counters and the queue of one search. */
function Search({ lane }: { lane: Lane }) {
  const [w, result, moment] = [words.value, lane.result.value, painterOf(lane)?.moment(held.puzzle)];
  if (!moment || !result) return null;
  const { acts, counters, front, waiting } = moment;
  const isOver = lane.step.value >= lane.length.value;
  const ending = result.field || result.reason ? words.value.study.isOver : words.value.study.goalFound;
  return (
    <section class="stack search" aria-label={result.algorithm}>
      {rival.value && (
        <button
          type="button"
          aria-pressed={lane === inspectedLane()}
          onClick={() => {
            chosenLane.value = lane;
          }}
        >
          {result.algorithm}
        </button>
      )}
      <div class="step">
        {!lane.step.value && <p>{w.notStarted}</p>}
        {[...acts.entries()].map(([place, act]) => (
          <p key={place} class={act.action}>
            {w.act(describe(lane, act.arrival), act)} <span class="hint">{whyAgain(act, lane)}</span>
          </p>
        ))}
        {isOver && <p class="ending">{ending}</p>}
      </div>
      <dl class="counters">
        {(["expanded", "revisits", "largestQueue"] as const).map((name) => (
          <div key={name}>
            <dt>{w[name]}</dt>
            <dd>{counters ? w.number(counters[name]) : "–"}</dd>
          </div>
        ))}
      </dl>
      {front.length > 0 && <Arrivals lane={lane} title={w.queueFront(w.number(waiting))} arrivals={front} />}
    </section>
  );
}

/** Switches to the pan tool, so that clicking a cell inspects it and does not draw and end the replay. */
function usePanTool() {
  useEffect(() => {
    const before = tool.peek();
    tool.value = "pan";
    document.querySelector(".tool-rail > :last-child")?.scrollIntoView({ block: "nearest" });
    return () => {
      if (tool.peek() === "pan") tool.value = before;
    };
  }, []);
}

/** When a search first appears, scrolls this section to the top of the panel so that the queue is visible. */
function useTopOfPanel(hasSearch: boolean) {
  const [inside, hasMoved] = [useRef<HTMLDivElement>(null), useRef(false)];
  useEffect(() => {
    const [section, panel] = [inside.current?.parentElement, inside.current?.closest(".more")];
    if (!section || !panel || hasMoved.current) return;
    hasMoved.current = true;
    const heading = Math.min(44, Math.max(0, panel.clientHeight - 300));
    panel.scrollTop += section.getBoundingClientRect().top - panel.getBoundingClientRect().top - heading;
  }, [hasSearch]);
  return inside;
}

export function Inspector() {
  const [w, s, lane] = [words.value, words.value.study, inspectedLane()];
  const [result, moment] = [lane.result.value, painterOf(lane)?.moment(held.puzzle)];
  const inside = useTopOfPanel(Boolean(moment && result));
  usePanTool();
  if (!moment || !result) return <p class="hint">{s.notSolved}</p>;
  const isFound = !result.reason && lane.step.value >= lane.length.value;
  const order = s.orders[result.algorithm];
  return (
    <>
      <div class="columns" ref={inside}>
        <Button onClick={() => stepOnce(lane, -1)}>{s.previousEvent}</Button>
        <Button onClick={() => stepOnce(lane, 1)}>{s.nextEvent}</Button>
      </div>
      <Pseudocode algorithm={result.algorithm} acts={moment.acts} isFound={isFound} />
      <div class={rival.value ? "searches columns pair" : "searches"}>
        <Search lane={lanes[0]} />
        {rival.value && <Search lane={lanes[1]} />}
      </div>
      {order && <p class="hint">{order}</p>}
      <Labels lane={lane} />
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
