// The side panel: the question and its answer, followed by the collapsible sections.

import { batch, signal, useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Disclosure } from "../controls/Disclosure.tsx";
import { Button } from "../controls/fields.tsx";
import { onDemand } from "../controls/onDemand.tsx";
import { doc, findsRegions, outline, question, walking } from "../state/document.ts";
import { editQuestion } from "../state/editing.ts";
import { inspecting } from "../state/inspecting.ts";
import { comparison } from "../state/panes.ts";
import { words } from "../state/preferences.ts";
import { autoSolve, solve, wantsTradeoffs } from "../state/solving.ts";
import { startWalking } from "../state/walk-mode.ts";
import { Cases, Scenarios } from "./Cases.tsx";
import { Legend } from "./Legend.tsx";
import { Presets, presetOf } from "./Presets.tsx";
import { Headline, Result } from "./Result.tsx";

const Rules = onDemand(async () => (await import("../lazy.ts")).Rules);
const RegionRules = onDemand(async () => (await import("../lazy.ts")).RegionRules);
const Tradeoffs = onDemand(async () => (await import("../lazy.ts")).Tradeoffs);
const Algorithms = onDemand(async () => (await import("../lazy.ts")).Algorithms);
const Inspector = onDemand(async () => (await import("../lazy.ts")).Inspector);
const MazeSize = onDemand(async () => (await import("../lazy.ts")).MazeSize);

const Walking = onDemand(async () => (await import("../lazy.ts")).Walking);

const opened = { rules: signal(false), algorithm: signal(false), maze: signal(false) };

/** A summary of the limits and rules, such as "≤ 3 turns, Fuel", for the title of their closed section. */
function ruleNote() {
  const w = words.value;
  const {
    minimize = [],
    maxSteps,
    maxTurns,
    maxDoors,
    heading,
    diagonal,
    turnCost,
    doorCost,
  } = question.value;
  const limits = (
    [
      ["steps", maxSteps],
      ["turns", maxTurns],
      ["doors", maxDoors],
    ] as const
  ).map(([measure, limit]) => limit !== undefined && `≤ ${w.amount(measure, limit)}`);
  const order = !presetOf(minimize) && minimize.map((measure) => w.measures[measure]).join(" › ");
  const prices = [turnCost && `${w.turnCost} ${turnCost}`, doorCost && `${w.doorCost} ${doorCost}`];
  const rules = outline.value.rules.map((rule) => w.rules[rule].label);
  return [order, ...limits, heading && w.directions[heading], diagonal && w.diagonal, ...prices, ...rules]
    .filter(Boolean)
    .join(", ");
}

/** The same summary for regions, such as "> 3". */
function regionNote() {
  const { join, above, below } = question.value;
  const bounds = [above !== undefined && `> ${above}`, below !== undefined && `< ${below}`];
  return [join && words.value.rules.join.choices?.[`${join}`], ...bounds].filter(Boolean).join(", ");
}

/** Switches between asking for a route and asking for regions. */
function switchQuestion() {
  batch(() => {
    editQuestion({ goal: findsRegions.value ? null : "regions" });
    solve();
  });
}

/** Warns when the maze has costs that the question ignores, which would otherwise look like a bug. */
function IgnoredCost() {
  const w = words.value;
  const { minimize, turnCost, doorCost } = question.value;
  if (minimize?.includes("cost") || !(outline.value.prices || turnCost || doorCost)) return null;
  return (
    <div class="row spread">
      <p class="hint">{w.costIgnored}</p>
      <Button onClick={() => editQuestion({ minimize: ["cost"] })}>{w.minimizeCost}</Button>
    </div>
  );
}

export function SidePanel() {
  const w = words.value;
  const { algorithm } = question.value;
  const { width, height, floors } = outline.value;
  // The Trade-offs and Inspect sections need a search, so opening either one solves the maze.
  useSignalEffect(() => {
    if ((wantsTradeoffs.value || inspecting.value) && !autoSolve.peek() && !walking.peek()) solve("end");
  });
  const scrollingPart = useRef<HTMLDivElement>(null);
  const { id } = doc.value;
  // This runs before the inspector's effect, which may then scroll to the inspector.
  useLayoutEffect(() => scrollingPart.current?.scrollTo(0, 0), [id, findsRegions.value]);
  if (walking.value) {
    return (
      <section class="side-panel" aria-label={w.walk}>
        <Walking />
      </section>
    );
  }
  return (
    <section class="side-panel" aria-label={w.question}>
      <div class="asking">
        <Presets />
        <Button kind="primary" onClick={() => solve()}>
          {w.solve}
        </Button>
        <Headline />
      </div>
      <div class="more" ref={scrollingPart}>
        <div class="stack about-answer">
          <Cases />
          {!findsRegions.value && <Scenarios />}
          <Result />
          {!findsRegions.value && <IgnoredCost />}
        </div>
        {findsRegions.value ? (
          <Disclosure title={w.regions.rules} note={regionNote()} open={opened.rules}>
            <RegionRules />
          </Disclosure>
        ) : (
          <>
            <Disclosure title={w.limitsAndRules} note={ruleNote()} open={opened.rules}>
              <Rules />
            </Disclosure>
            <Disclosure title={w.tradeoffs} open={wantsTradeoffs}>
              <Tradeoffs />
            </Disclosure>
          </>
        )}
        <Disclosure
          title={w.algorithm}
          note={[algorithm, comparison.value?.algorithm]
            .flatMap((one) => (one ? w.algorithmName(one) : []))
            .join(" | ")}
          open={opened.algorithm}
        >
          <Algorithms />
        </Disclosure>
        <Disclosure title={w.inspect} open={inspecting}>
          <Inspector />
        </Disclosure>
        <Disclosure
          title={w.maze}
          note={`${width}×${height / floors}${floors > 1 ? `×${floors}` : ""}`}
          open={opened.maze}
        >
          <MazeSize />
        </Disclosure>
        {question.value.goal !== "none" && !findsRegions.value && (
          <button type="button" class="plain section" onClick={startWalking}>
            {w.walk}
          </button>
        )}
        <button type="button" class="plain section" onClick={switchQuestion}>
          {findsRegions.value ? w.regions.backToRoutes : w.regions.count}
        </button>
        <Legend />
      </div>
    </section>
  );
}
