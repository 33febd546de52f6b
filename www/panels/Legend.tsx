// The legend, which explains the symbols and colours on the canvas. It lists only those that are in use.

import { useMemo } from "preact/hooks";
import type { Brush, Outline } from "#page";
import { showsHeat } from "../canvas/scene.ts";
import { toolSample } from "../canvas/thumbnail.ts";
import { finding, findsRegions, outline } from "../state/document.ts";
import { inspecting } from "../state/inspecting.ts";
import { comparison, panes } from "../state/panes.ts";
import { theme, words } from "../state/preferences.ts";

type Item = keyof typeof words.value.legendItems;

const mark = (character: string) => ["mark", character.charCodeAt(0)] as const;

/** The tool and value that paint the sample for each kind of cell. */
const SAMPLES = {
  start: ["start", 0],
  goal: ["goal", 0],
  doorway: ["door", 0],
  terrain: ["terrain", 5],
  key: ["key", 0],
  lock: ["lock", 0],
  rubble: mark("%"),
  arrows: mark(">"),
  portals: mark("A"),
  fire: mark("*"),
  fuel: mark("+"),
} as const satisfies Partial<Record<Item, readonly [Brush["tool"], number]>>;

function Sample({ item }: { item: keyof typeof SAMPLES }) {
  const [tool, value] = SAMPLES[item];
  const url = useMemo(() => toolSample(tool, value), [tool, value, theme.value]);
  return <img src={url} alt="" />;
}

export function mazeItems({ doors, prices, keys, rules }: Outline): Item[] {
  const marks = (["rubble", "arrows", "portals", "fire", "fuel"] as const).filter((name) =>
    rules.includes(name),
  );
  const present: Partial<Record<Item, boolean>> = {
    doorway: doors,
    terrain: prices || rules.includes("numbers"),
    key: keys,
    lock: keys,
  };
  const ends = findsRegions.value ? [] : (["start", "goal"] as const);
  return [...ends, ...(Object.keys(present) as Item[]).filter((item) => present[item]), ...marks];
}

export function LegendItem({ item }: { item: Item }) {
  return (
    <li>
      {item in SAMPLES ? <Sample item={item as keyof typeof SAMPLES} /> : <i class={item} />}
      {words.value.legendItems[item]}
    </li>
  );
}

export function Legend() {
  const results = panes.slice(0, comparison.value ? 2 : 1).map((pane) => pane.result.value);
  const w = words.value;
  const [result] = results;
  const isEstimated = results.some((one) => one?.algorithm === "astar" || one?.algorithm === "greedy");
  // Each item is listed if its value is truthy. Its name is also the CSS class that draws its sample.
  const routeItems: Partial<Record<Item, unknown>> = {
    route: true,
    turn: true,
    door: outline.value.doors || outline.value.keys || outline.value.rules.length,
    best: results.some((one) => one?.missed),
    miss: result?.reason === "limit",
    queued: true,
    layers: true,
    held: outline.value.keys,
    heat: showsHeat.value,
    way: inspecting.value,
    dropped: inspecting.value || finding.value?.cell,
    soFar: inspecting.value && !isEstimated,
    estimates: inspecting.value && isEstimated,
    region: result?.region,
    farthest: result?.field,
    burning: outline.value.rules.includes("fire"),
  };
  const { way, dropped, soFar } = routeItems;
  const regionItems = { regions: true, onBorder: true, filling: true, way, dropped, soFar };
  const searchItems: typeof routeItems = findsRegions.value ? regionItems : routeItems;
  const items = [
    ...mazeItems(outline.value),
    ...(Object.keys(searchItems) as Item[]).filter((item) => searchItems[item]),
  ];
  return (
    <ul class="legend" aria-label={w.legend}>
      {items.map((item) => (
        <LegendItem key={item} item={item} />
      ))}
    </ul>
  );
}
