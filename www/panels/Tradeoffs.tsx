// Shows the trade-offs as a plot and a table. A *trade-off* is a route that no other route beats in steps,
// turns or doors without being worse in another of them.

import "../styles/tradeoffs.css";
import type { RouteData } from "#page";
import { isNotice } from "../../js/common/describe.ts";
import { selectedTradeoff } from "../state/document.ts";
import { describeFailure } from "../state/messages.ts";
import { panes } from "../state/panes.ts";
import { words } from "../state/preferences.ts";
import { autoSolve, previewedRoute, searchProgress, solveError, tradeoffs } from "../state/solving.ts";

const [WIDTH, HEIGHT] = [300, 170];
const PLOT = { left: 48, right: WIDTH - 18, top: 16, bottom: HEIGHT - 46 };

const isPicked = (route: RouteData) =>
  selectedTradeoff.value?.turns === route.turns && selectedTradeoff.value.doors === route.doors;
const toggle = (route: RouteData) => {
  selectedTradeoff.value = isPicked(route) ? undefined : { turns: route.turns, doors: route.doors };
};
const classOf = (route: RouteData) =>
  isPicked(route) ? "picked" : previewedRoute.value === route ? "previewed" : undefined;
const keyOf = ({ steps, turns, doors }: RouteData) => `${steps} ${turns} ${doors}`;

function routeHandlers(route: RouteData) {
  const preview = (shown?: RouteData) => () => {
    previewedRoute.value = shown;
  };
  return {
    onPointerEnter: ({ pointerType }: PointerEvent) => pointerType !== "touch" && preview(route)(),
    onPointerLeave: preview(),
    onFocusIn: preview(route),
    onFocusOut: preview(),
    onClick: () => toggle(route),
  };
}

/**
 * Fits the values between the positions `from` and `to`. Returns at most six ticks, and the position of any
 * value.
 */
function axis(values: number[], from: number, to: number) {
  const [min, max] = [Math.min(...values), Math.max(...values)];
  const tickSpacing = Math.ceil((max - min + 1) / 6);
  const ticks = Array.from(
    { length: Math.floor((max - min) / tickSpacing) + 1 },
    (_, index) => min + index * tickSpacing,
  );
  return {
    ticks,
    at: (value: number) => from + (to - from) * (max === min ? 0.5 : (value - min) / (max - min)),
  };
}

/** The plot is hidden from screen readers, since the table has the same data. */
function Plot({ routes }: { routes: RouteData[] }) {
  const w = words.value;
  const x = axis(
    routes.map((route) => route.steps),
    PLOT.left,
    PLOT.right,
  );
  const y = axis(
    routes.map((route) => route.turns),
    PLOT.bottom,
    PLOT.top,
  );
  return (
    <svg class="plot" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      {x.ticks.map((tick) => (
        <g key={tick} transform={`translate(${x.at(tick)})`}>
          <path d={`M0 ${PLOT.top - 10}V${PLOT.bottom + 10}`} />
          <text y={PLOT.bottom + 22}>{tick}</text>
        </g>
      ))}
      {y.ticks.map((tick) => (
        <g key={tick} transform={`translate(0 ${y.at(tick)})`}>
          <path d={`M${PLOT.left - 10} 0H${PLOT.right + 10}`} />
          <text x={PLOT.left - 22}>{tick}</text>
        </g>
      ))}
      <text x={(PLOT.left + PLOT.right) / 2} y={HEIGHT - 7}>
        {w.measures.steps}
      </text>
      <text transform={`translate(7 ${(PLOT.top + PLOT.bottom) / 2}) rotate(-90)`}>{w.measures.turns}</text>
      {routes.map((route) => (
        <g
          key={keyOf(route)}
          class={`dot ${classOf(route) ?? ""}`}
          transform={`translate(${x.at(route.steps)} ${y.at(route.turns)})`}
          {...routeHandlers(route)}
        >
          <circle class="reach" r="20" />
          <circle r="9" />
          <text>{route.doors}</text>
        </g>
      ))}
    </svg>
  );
}

/** For example, "+4 steps, −2 turns". */
function difference(route: RouteData, shortest: RouteData) {
  const w = words.value;
  const changes = (["steps", "turns", "doors"] as const).flatMap((measure) => {
    const change = route[measure] - shortest[measure];
    return change
      ? [`${change > 0 ? "+" : "−"}${w.amount(measure, Math.abs(change))}`.replaceAll(" ", "\u00a0")]
      : [];
  });
  return changes.join(", ") || w.shortestRoute;
}

export function Tradeoffs() {
  const w = words.value;
  const found = tradeoffs.value;
  const shortest = found?.routes[0];
  if (!found && !autoSolve.value) return <p class="hint">{w.tradeoffsUnsolved}</p>;
  if (!found) {
    const isIdle = solveError.value || (panes[0].recording.value && !searchProgress.value);
    return (
      <p class="hint">
        {isIdle ? (isNotice(solveError.value) ? describeFailure(solveError.value) : w.stopped) : w.working}
      </p>
    );
  }
  if (!shortest) return <p class="hint">{found.complete ? w.tradeoffsNone : w.overBudget}</p>;
  return (
    <>
      {!found.complete && <p class="bad">{w.tradeoffsIncomplete}</p>}
      <Plot routes={found.routes} />
      <p class="hint">{w.tradeoffsAbout}</p>
      <div class="scrolls">
        <table class="tradeoffs">
          <thead>
            <tr>
              <th>{w.measures.steps}</th>
              <th>{w.measures.turns}</th>
              <th>{w.measures.doors}</th>
              <th>{w.versusShortest}</th>
            </tr>
          </thead>
          <tbody>
            {found.routes.map((route) => (
              <tr key={keyOf(route)} class={classOf(route)} {...routeHandlers(route)}>
                <td>{route.steps}</td>
                <td>{route.turns}</td>
                <td>{route.doors}</td>
                <td>
                  <button type="button" class="plain" aria-pressed={isPicked(route)}>
                    {difference(route, shortest)}
                  </button>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
