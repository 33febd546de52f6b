// Shows an algorithm's pseudocode in the inspector.

import type { Algorithm, StepView } from "#page";
import { linesOf, tagOf } from "../examples/pseudocode.ts";
import { words } from "../state/preferences.ts";

/** Highlights the line of the latest event, and more faintly the other lines of the same expansion. */
export function Pseudocode({
  algorithm,
  acts,
  isFound,
}: {
  algorithm: Algorithm;
  acts: StepView[];
  isFound: boolean;
}) {
  const lines = linesOf(algorithm);
  const hasExpanded = acts[0]?.action === "expanded";
  const ran = acts.map((act) =>
    lines.find(({ tags }) => tags.includes(hasExpanded ? tagOf(act, lines) : "s")),
  );
  const current = isFound ? lines.find(({ tags }) => tags.includes("g")) : ran.at(-1);
  return (
    <ol class="pseudocode" aria-label={words.value.study.pseudocode(algorithm)}>
      {lines.map((line) => (
        <li
          key={line.text}
          class={ran.includes(line) ? "ran" : undefined}
          aria-current={line === current ? "step" : undefined}
        >
          {line.text}
        </li>
      ))}
    </ol>
  );
}
