import { showsHeat } from "../canvas/scene.ts";
import { outline } from "../state/document.ts";
import { words } from "../state/preferences.ts";
import { lanes } from "../state/solving.ts";

export function Legend() {
  const [w, result] = [words.value, lanes[0].result.value];
  const items = [
    "route",
    "turn",
    "door",
    "queued",
    "layers",
    ...(showsHeat.value ? (["heat"] as const) : []),
    ...(result?.region ? (["region"] as const) : []),
    ...(result?.field ? (["farthest"] as const) : []),
    ...(outline.value.rules.includes("fire") ? (["burning"] as const) : []),
  ] as const;
  return (
    <ul class="legend" aria-label={w.legend}>
      {items.map((item) => (
        <li key={item}>
          <i class={item} />
          {w.legendItems[item]}
        </li>
      ))}
    </ul>
  );
}
