// The inspector, which shows a search's events, queue and counters at the timeline's position. A *pane* is
// one of the two searches that can be shown side by side.

import "../styles/inspector.css";
import { useEffect, useRef } from "preact/hooks";
import type { StateView, StepView } from "#page";
import { showsHeat } from "../canvas/scene.ts";
import { Button, CheckField } from "../controls/fields.tsx";
import { active, formatCell, isInMaze } from "../state/document.ts";
import { explainRequests } from "../state/inspecting.ts";
import { comparison, inspectedPane, type Pane, panes, selectedPane } from "../state/panes.ts";
import { words } from "../state/preferences.ts";
import { stepOnce } from "../state/stepping.ts";
import { pointer, tool } from "../state/tools.ts";
import { describeState, dropUnusedHeading } from "./describe-state.ts";
import { Pseudocode } from "./Pseudocode.tsx";
import { describeFillEvent, RegionUnderPointer } from "./Regions.tsx";

const describe = (pane: Pane, searchState: StateView) =>
  describeState(dropUnusedHeading(searchState), pane.result.value?.algorithm === "greedy");

/**
 * The pane's painter, moved to the current step. It holds the recorded search, so it knows the queue and the
 * states.
 */
function painterOf(pane: Pane) {
  const painter = pane.replay.value?.painter;
  painter?.seek(pane.step.value);
  return painter;
}

function StateList({ pane, title, states }: { pane: Pane; title: string; states: StateView[] }) {
  return (
    <div>
      <p class="hint">{title}</p>
      <ol class="states">
        {[...states.entries()].map(([index, searchState]) => (
          <li key={index}>{describe(pane, searchState)}</li>
        ))}
      </ol>
    </div>
  );
}

/** Lists the states that the search has reached in the cell under the pointer. */
function StatesInCell({ pane }: { pane: Pane }) {
  const w = words.value;
  const at = pointer.value;
  const cell = at && at.x >= 0 && at.y >= 0 ? ([Math.floor(at.x), Math.floor(at.y)] as const) : undefined;
  const labels = cell && painterOf(pane)?.labelsAt(active.puzzle, ...cell);
  const shown = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (at?.byFinger) shown.current?.scrollIntoView({ block: "nearest" });
  }, [at]);
  return (
    <div ref={shown}>
      {cell && labels?.length ? (
        <StateList pane={pane} title={w.labelsAt(formatCell(cell))} states={labels} />
      ) : (
        <p class="hint">{cell && isInMaze(...cell) ? w.notReached(formatCell(cell)) : w.inspectHint}</p>
      )}
    </div>
  );
}

/** Says why a cell is pushed although it was pushed before, as the state `earlier`. */
function explainRevisit({ state: searchState, earlierLabel: earlier }: StepView, pane: Pane) {
  if (!earlier) return "";
  // The length of the last run is shown, but it does not tell states apart, because the next move must turn.
  const stateKey = ({ heading, keys, notes }: StateView) =>
    [heading, keys, notes.filter(([rule]) => rule !== "runs")].join();
  const algorithm = pane.result.value?.algorithm ?? "auto";
  const { again } = words.value.study;
  // Neither half pushes a cell twice, so the earlier push was the other half's.
  if (algorithm === "bidirectional") return again.meets;
  // These algorithms push a cell again whenever the new path may be better.
  if (["requeue-bfs", "drop-ties", "spfa", "relaxing-dfs", "pareto", "frugal-bfs"].includes(algorithm))
    return again.kept;
  return stateKey(dropUnusedHeading(searchState)) === stateKey(dropUnusedHeading(earlier))
    ? again.sameState
    : again.otherState;
}

/** Shows the latest expansion, the counters and the queue of one search. */
function Search({ pane }: { pane: Pane }) {
  const w = words.value;
  const result = pane.result.value;
  const moment = painterOf(pane)?.moment(active.puzzle);
  if (!moment || !result) return null;
  const { recentSteps: events, counters, front, waiting: queueLength } = moment;
  const isFinished = pane.step.value >= pane.length.value;
  const { regions } = result;
  const routeEnding = result.field || result.reason ? w.study.isOver : w.study.goalFound;
  return (
    <section class="stack search" aria-label={w.algorithmName(result.algorithm)}>
      {comparison.value && (
        <button
          type="button"
          aria-pressed={pane === inspectedPane()}
          onClick={() => {
            selectedPane.value = pane;
          }}
        >
          {w.algorithmName(result.algorithm)}
        </button>
      )}
      <div class="step">
        {!pane.step.value && <p>{w.notStarted}</p>}
        {[...events.entries()].map(([index, event]) => (
          <p key={index} class={event.action}>
            {regions ? describeFillEvent(regions, event) : w.act(describe(pane, event.state), event)}{" "}
            <span class="hint">{explainRevisit(event, pane)}</span>
          </p>
        ))}
        {isFinished && <p class="ending">{regions ? w.regions.scanIsOver : routeEnding}</p>}
      </div>
      <dl class="counters">
        {(["expanded", "revisits", "largestQueue"] as const).map((name) => (
          <div key={name}>
            <dt>{w[name]}</dt>
            <dd>{counters ? w.number(counters[name]) : "–"}</dd>
          </div>
        ))}
      </dl>
      {front.length > 0 && (
        <StateList pane={pane} title={w.queueFront(w.number(queueLength))} states={front} />
      )}
    </section>
  );
}

/** Switches to the pan tool, so that clicking a cell inspects it and does not draw and end the replay. */
function usePanToolWhileOpen() {
  useEffect(() => {
    const before = tool.peek();
    tool.value = "pan";
    document.querySelector(".tool-rail > :last-child")?.scrollIntoView({ block: "nearest" });
    return () => {
      if (tool.peek() === "pan") tool.value = before;
    };
  }, []);
}

/**
 * Scrolls this section to the top of the panel, so that the explanation is visible. It does so for the first
 * search after each request, and not again after an edit. A tapped cell scrolls to its own labels instead.
 */
function useTopOfPanel(hasSearch: boolean) {
  const inside = useRef<HTMLDivElement>(null);
  const lastRequest = useRef<number>(undefined);
  const request = explainRequests.value;
  useEffect(() => {
    const section = inside.current?.parentElement;
    const panel = inside.current?.closest(".more");
    if (!section || !panel || lastRequest.current === request) return;
    const isOpenedByTap = lastRequest.current === undefined && pointer.peek()?.byFinger;
    lastRequest.current = request;
    if (isOpenedByTap) return;
    // Leave up to 44 pixels for the section's title, if 300 remain for its content.
    const titleHeight = Math.min(44, Math.max(0, panel.clientHeight - 300));
    panel.scrollTop += section.getBoundingClientRect().top - panel.getBoundingClientRect().top - titleHeight;
  }, [hasSearch, request]);
  return inside;
}

export function Inspector() {
  const w = words.value;
  const studyWords = words.value.study;
  const pane = inspectedPane();
  const result = pane.result.value;
  const moment = painterOf(pane)?.moment(active.puzzle);
  const inside = useTopOfPanel(Boolean(moment && result));
  usePanToolWhileOpen();
  if (!moment || !result) return <p class="hint">{studyWords.notSolved}</p>;
  const isFound = !result.reason && pane.step.value >= pane.length.value;
  const order = studyWords.orders[result.algorithm];
  return (
    <>
      <div class="columns" ref={inside}>
        <Button onClick={() => stepOnce(pane, -1)}>{studyWords.previousEvent}</Button>
        <Button onClick={() => stepOnce(pane, 1)}>{studyWords.nextEvent}</Button>
      </div>
      <Pseudocode
        algorithm={result.algorithm}
        hasGoal={!result.field}
        events={moment.recentSteps}
        isFound={isFound}
      />
      <div class={comparison.value ? "searches columns pair" : "searches"}>
        <Search pane={panes[0]} />
        {comparison.value && <Search pane={panes[1]} />}
      </div>
      {order && <p class="hint">{order}</p>}
      {result.regions ? <RegionUnderPointer regions={result.regions} /> : <StatesInCell pane={pane} />}
      {!result.regions && (
        <CheckField
          label={w.heat}
          checked={showsHeat.value}
          onChange={(checked) => {
            showsHeat.value = checked;
          }}
        />
      )}
    </>
  );
}
