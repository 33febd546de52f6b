// One of the three hints after a failed check: the failing maze, the cause and the fix. The user asks for the last
// two one at a time, and so can stop as soon as they see the bug.

import type { ComponentChildren } from "preact";
import { Button } from "../controls/fields.tsx";
import { showCause } from "./maze-run.ts";
import { words } from "./words.ts";

export function Hint({ number, children }: { number: 1 | 2 | 3; children: ComponentChildren }) {
  return (
    <div class="hint-step">
      <h3 data-number={number} tabIndex={-1}>
        {words.value.workspace.hints[number]}
      </h3>
      {children}
    </div>
  );
}

export function CauseButton() {
  const w = words.value.workspace;
  const reveal = () => {
    // The button is about to go, so the keyboard goes on from its heading.
    const step = document.activeElement?.closest(".hint-step");
    step?.querySelector("h3")?.focus({ preventScroll: true });
    showCause();
    requestAnimationFrame(() => step?.scrollIntoView({ block: "nearest" }));
  };
  return (
    <div class="row">
      <Button onClick={reveal}>{w.showCause}</Button>
      <p class="hint">{w.showCauseHint}</p>
    </div>
  );
}
