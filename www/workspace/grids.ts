// Chooses which of the program's own grids is drawn on the maze, and works out what it holds at the timeline's
// position. A *layer* is the part of a grid in which the subscripts besides the cell are fixed.

import { computed, signal } from "@preact/signals";
import type { GridValue, ProgramGrid } from "#tools";
import { outline } from "../state/document.ts";
import { position } from "../state/timeline.ts";
import { currentStep, programReplay } from "./maze-run.ts";

const MAX_INT = 2 ** 31 - 1;

/** The choices are names and not indices, so that they still hold after the program has run again. */
export const chosenGrid = signal<string | undefined>(undefined);
/** Without a choice, the layer of the step's item is shown, or else the one that was last written to. */
export const chosenLayer = signal<string | undefined>(undefined);
/** As a choice of grid, it shows the order in which the search reached the cells. */
export const NO_GRID = "-";

export const shownGrid = computed(() => {
  const grids = chosenGrid.value === NO_GRID ? [] : (programReplay.value?.grids ?? []);
  return grids.find(({ name }) => name === chosenGrid.value) ?? grids[0];
});

export const shownLayer = computed(() => {
  const { layers = [], writes = [] } = shownGrid.value ?? {};
  const chosen = layers.indexOf(chosenLayer.value ?? "");
  if (chosen >= 0) return chosen;
  const inSearch = writes.filter((write) => write.position > 0);
  const done = inSearch.filter((write) => write.position <= position.value);
  const item = programReplay.value?.entries[currentStep.value?.entry ?? -1];
  const ofItem = done.findLast(
    ({ position, at }) => [item?.from, item?.until].includes(position) && `${at}` === `${item?.at}`,
  );
  return (ofItem ?? done.at(-1) ?? inSearch[0])?.layer ?? 0;
});

/** The log holds 32-bit numbers, so anything larger, such as `Infinity`, arrives as the largest of them. */
function format(value: GridValue) {
  if (typeof value === "boolean") return value ? "✓" : "";
  if (typeof value === "string" || Math.abs(value) < 1e6) return String(value);
  if (Math.abs(value) === MAX_INT) return value > 0 ? "∞" : "-∞";
  return Number(value.toPrecision(2)).toExponential().replace("+", "");
}

function contents({ writes }: ProgramGrid, layer: number, until: number) {
  const { width, height } = outline.value;
  const texts: string[] = Array(width * height).fill("");
  // The painter tints the cells whose value is finite.
  const values = new Float64Array(width * height).fill(Infinity);
  const initial = new Map<number, GridValue>();
  const holdsFlags = writes.every(({ value }) => value === 0 || value === 1);
  for (const { position, layer: written, at, value } of writes) {
    if (position > until) break;
    if (written !== layer) continue;
    const cell = at[1] * width + at[0];
    if (!position) initial.set(cell, value);
    const isUnset = value === false || value === initial.get(cell) || (holdsFlags && value === 0);
    texts[cell] = format(value);
    values[cell] = isUnset ? Infinity : 0;
  }
  return { texts: texts.join("\n"), values };
}

export const gridContents = computed(
  () => shownGrid.value && contents(shownGrid.value, shownLayer.value, position.value),
);
