// What the checker draws over the maze, and which tools it offers.

import { computed } from "@preact/signals";
import type { Feature, ProblemData } from "#tools";
import type { ProgramOverlay } from "../canvas/scene.ts";
import { panes } from "../state/panes.ts";
import { type AllowedTools, TOOL_KEYS, type ToolName } from "../state/tools.ts";
import { problem } from "./code.ts";
import { gridContents } from "./grids.ts";
import { mazeRun, programReplay } from "./maze-run.ts";
import { isCauseShown } from "./result.ts";

/** Of several best routes, this is the one that goes through the state that the program loses. */
export const rightRoute = computed(() => {
  const lost = programReplay.value?.wrongStep?.lostRoute;
  const traced = lost?.length ? lost : mazeRun.value?.watched?.bestRoute;
  if (traced?.length) return Uint32Array.from(traced.flat());
  const { route, reason, field } = panes[0].result.value ?? {};
  return problem.value?.isAboutRoutes && !reason && !field ? route?.path : undefined;
});

export const overlay = computed(
  (): ProgramOverlay => ({
    showsFault: isCauseShown.value,
    hasSearch: programReplay.value !== undefined,
    rightRoute: rightRoute.value,
    grid: gridContents.value,
  }),
);

export function toolsFor({ drawable: { features, marks, ends }, wallsAreRubble }: ProblemData): AllowedTools {
  const has = (...wanted: Feature[]) => wanted.some((feature) => features.includes(feature));
  const specials = [
    ...marks.filter((kind) => kind !== "rubble" || !wallsAreRubble),
    ...(has("numbers") ? (["number"] as const) : []),
  ];
  const isAllowed: Record<ToolName, boolean> = {
    block: has("blocks") || wallsAreRubble,
    wall: has("walls"),
    door: has("doors"),
    erase: true,
    start: ends[0],
    goal: ends[1],
    terrain: has("terrain"),
    key: has("keys"),
    lock: has("lockedCells", "lockedDoors"),
    mark: specials.length > 0,
    pan: true,
  };
  const tools = (Object.keys(TOOL_KEYS) as ToolName[]).filter((name) => isAllowed[name]);
  return { tools, specials, blockPaintsRubble: wallsAreRubble };
}
