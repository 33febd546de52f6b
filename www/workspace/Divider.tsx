// The bar between the editor and the results, which can be dragged or moved with the arrow keys.

import { signal } from "@preact/signals";
import { readText, writeText } from "../storage/web-storage.ts";
import { words } from "./words.ts";

const [MIN_PERCENT, DEFAULT_PERCENT, MAX_PERCENT] = [20, 42, 70];
const PERCENT_PER_KEY: Partial<Record<string, number>> = {
  ArrowLeft: -2,
  ArrowRight: 2,
  Home: -100,
  End: 100,
};

/** The editor's share of the window's width. */
export const editorPercent = signal(Number(readText("localStorage", "editorPercent")) || DEFAULT_PERCENT);

function resize(percent: number) {
  editorPercent.value = Math.max(MIN_PERCENT, Math.min(MAX_PERCENT, percent));
  writeText("localStorage", "editorPercent", String(editorPercent.value));
}

export function Divider() {
  return (
    <hr
      class="divider"
      tabIndex={0}
      aria-label={words.value.workspace.editorWidth}
      aria-orientation="vertical"
      aria-valuemin={MIN_PERCENT}
      aria-valuemax={MAX_PERCENT}
      aria-valuenow={Math.round(editorPercent.value)}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={({ currentTarget, pointerId, clientX }) =>
        currentTarget.hasPointerCapture(pointerId) && resize((100 * clientX) / innerWidth)
      }
      onDblClick={() => resize(DEFAULT_PERCENT)}
      onKeyDown={({ key }) => resize(editorPercent.value + (PERCENT_PER_KEY[key] ?? 0))}
    />
  );
}
