// Shows how much work a slow program did on small mazes.

import type { Slowness } from "#tools";
import { describeCounts } from "../../js/common/describe-slowness.ts";
import { shownCounts } from "../canvas/scene.ts";
import { words } from "./words.ts";

export function Counts({ slowness }: { slowness: Slowness | undefined }) {
  const [first, ...others] = describeCounts(words.value, slowness);
  if (!first) return null;
  return (
    <>
      <p data-counts>
        {first} {shownCounts.value && words.value.slowness.drawn(shownCounts.value)}
      </p>
      <p class="hint">{others.join(" ")}</p>
    </>
  );
}
