// Shows what a check is doing, or how much of a compiler has been downloaded.

import { compilerManifest } from "../programs/downloads.ts";
import type { Activity } from "./activity.ts";
import { words } from "./words.ts";

export function Progress({ doing }: { doing: Activity }) {
  const w = words.value.workspace;
  if ("compiler" in doing) {
    const label = w.downloading[doing.compiler](
      Math.round(compilerManifest.sets[doing.compiler].packed / 1e6),
    );
    return (
      <label class="progress">
        {label}
        <progress value={doing.fraction} />
      </label>
    );
  }
  const { stage, cases } = doing;
  return (
    <p class="progress">
      {stage === "starting" || stage === "building" || stage === "watching"
        ? w.stages[stage]
        : words.value.checking.progress(words.value.checking.stages[stage], cases)}
    </p>
  );
}
