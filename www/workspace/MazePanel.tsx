// The checker's maze, with the tools that its problem allows, the program's own grids and queue, a legend and the
// timeline.

import { effect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { names, type Question } from "#page";
import type { ProblemData } from "#tools";
import { programOverlay, shownCounts } from "../canvas/scene.ts";
import { NumberField, SelectField } from "../controls/fields.tsx";
import { Boards, ViewControls } from "../panels/Boards.tsx";
import { Cases } from "../panels/Cases.tsx";
import { LegendItem, mazeItems } from "../panels/Legend.tsx";
import { Timeline } from "../panels/Timeline.tsx";
import { ToolButtons, ToolOptions } from "../panels/Tools.tsx";
import { finding, outline, question } from "../state/document.ts";
import { editQuestion } from "../state/editing.ts";
import { showError } from "../state/messages.ts";
import { panes } from "../state/panes.ts";
import { allowed, special, tool } from "../state/tools.ts";
import { workspace } from "../state/workspace.ts";
import { problem } from "./code.ts";
import { chosenGrid, chosenLayer, NO_GRID, shownGrid, shownLayer } from "./grids.ts";
import { currentStep, mazeRun, programReplay } from "./maze-run.ts";
import { overlay, rightRoute, toolsFor } from "./overlay.ts";
import { Queue } from "./Queue.tsx";
import { isCauseShown } from "./result.ts";
import { words } from "./words.ts";

const MAX_PARAMETER = 1_000_000_000;
const SOME_NUMBER = 10;

/** Opening a maze selects a tool for it, which the problem may not allow. */
function keepToolAllowed() {
  if (!allowed.value || !workspace.value) return;
  const { tools, specials } = allowed.value;
  const { marks } = names();
  const chosen = special.value;
  const kind = marks.find(
    ({ characters }) => typeof chosen === "string" && characters.includes(chosen),
  )?.kind;
  const drawingTools = tools.filter((name) => name !== "erase");
  if (!tools.includes(tool.value)) tool.value = drawingTools[0] ?? "pan";
  if (specials.length && !specials.includes(kind ?? "number"))
    special.value = marks.find((mark) => mark.kind === specials[0])?.characters[0] ?? SOME_NUMBER;
}

/** The numbers of a test case besides its grid, such as k, the most turns allowed. */
function Parameters({ target }: { target: ProblemData }) {
  const w = words.value;
  const labels: Partial<Record<string, string>> = {
    maxSteps: w.limits.steps,
    maxTurns: w.limits.turns,
    maxDoors: target.wallsAreRubble ? w.workspace.maxWalls : w.limits.doors,
    turnCost: w.turnCost,
    doorCost: w.doorCost,
  };
  const change = (field: string) => (value: number | undefined, isSameEdit: boolean) => {
    try {
      editQuestion({ [field]: value }, isSameEdit);
    } catch (thrown) {
      showError(thrown);
    }
  };
  return target.drawable.parameters.map(([field, name]) => (
    <NumberField
      key={field}
      label={labels[field] ?? w.rules[field as keyof typeof w.rules]?.label ?? name}
      value={question.value[field as keyof Question] as number | undefined}
      max={MAX_PARAMETER}
      onChange={change(field)}
    />
  ));
}

function GridChoice() {
  const w = words.value.workspace;
  const grids = programReplay.value?.grids ?? [];
  const { name = NO_GRID, layers = [] } = shownGrid.value ?? {};
  if (!grids.length) return null;
  const followed = layers[shownLayer.value] ?? "";
  const pinned = layers.find((layer) => layer === chosenLayer.value);
  return (
    <div class="grid-choice">
      <SelectField
        label={w.showGrid}
        value={name}
        choices={[
          ...grids.map(({ name }) => ({ value: name, label: name })),
          { value: NO_GRID, label: w.searchOrder },
        ]}
        onChange={(chosen) => {
          chosenGrid.value = chosen;
        }}
      />
      {layers.length > 1 && (
        <SelectField
          label={w.layer}
          value={pinned}
          choices={[
            { value: undefined, label: w.latestLayer(pinned ? "" : followed) },
            ...layers.map((layer) => ({ value: layer, label: layer })),
          ]}
          onChange={(chosen) => {
            chosenLayer.value = chosen;
          }}
        />
      )}
    </div>
  );
}

function describeCoordinates() {
  const { origin, planeCorner, floors } = outline.value;
  const w = words.value.workspace.coordinates;
  if (planeCorner) return w.onPlane;
  const first = origin?.corner[0] ?? 0;
  const { watched, chosen = 0 } = mazeRun.value ?? {};
  const firstInCode = watched?.replay && watched.inferences[chosen]?.position.first;
  const note = firstInCode === undefined || firstInCode === first ? "" : w.inCode(firstInCode);
  return w.inGrid(origin?.rowFirst ?? false, floors > 1, first) + note;
}

function Legend() {
  const w = words.value.workspace.legend;
  const hasSearch = programReplay.value !== undefined;
  const grid = shownGrid.value;
  const answer = panes[0].result.value;
  /** Each is the CSS class of a sample, and its text if it is drawn. */
  const entries = {
    best: rightRoute.value && w.rightRoute,
    written: grid && w.written(grid.name),
    layers: shownCounts.value ? w.counts : answer?.field ? w.distances : hasSearch && !grid && w.order,
    queued: hasSearch && w.queued,
    held: hasSearch && !grid && outline.value.keys && words.value.legendItems.held,
    [currentStep.value?.action === "dropped" ? "way lost" : "way"]: hasSearch && words.value.legendItems.way,
    dropped: isCauseShown.value && (programReplay.value?.wrongStep || finding.value?.cell) && w.fault,
    regions: answer?.regions && words.value.legendItems.regions,
    region: answer?.region && words.value.legendItems.region,
  };
  return (
    <ul class="legend" aria-label={words.value.legend}>
      {/* The start and the goal have their letters. */}
      {mazeItems(outline.value)
        .filter((item) => item !== "start" && item !== "goal")
        .map((item) => (
          <LegendItem key={item} item={item} />
        ))}
      {Object.entries(entries).map(
        ([sample, text]) =>
          text && (
            <li key={sample}>
              <i class={sample} />
              {text}
            </li>
          ),
      )}
      <li>{describeCoordinates()}</li>
    </ul>
  );
}

/** A component's effect may run a frame late, and the canvas would then draw the last maze's route on a new maze. */
function connectToCanvas() {
  const disposers = [
    effect(() => {
      programOverlay.value = overlay.value;
    }),
    effect(() => {
      allowed.value = problem.value && toolsFor(problem.value);
    }),
    effect(keepToolAllowed),
  ];
  return () => {
    for (const dispose of disposers) dispose();
    programOverlay.value = allowed.value = undefined;
  };
}

export function MazePanel() {
  const target = problem.value;
  useLayoutEffect(connectToCanvas, []);
  return (
    <section class="maze-panel" aria-label={words.value.maze}>
      <div class="maze-tools">
        <ToolButtons layout="tool-row" />
        <ViewControls />
      </div>
      <div class="maze-options">
        <GridChoice />
        {target && <Parameters target={target} />}
        <ToolOptions />
        <Cases />
      </div>
      <Boards />
      <Legend />
      <Queue />
      <Timeline />
    </section>
  );
}
