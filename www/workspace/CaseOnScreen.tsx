// Shows the maze on screen as a test case, while no program has run on it.

import type { ProblemData } from "#tools";
import { useJob } from "../dialogs/useJob.ts";
import { active, isDrawing, revision } from "../state/document.ts";
import { problemJob, problemOnScreen } from "../state/problems.ts";
import { TestCase } from "./TestCase.tsx";
import { words } from "./words.ts";

const withoutSpaces = (text = "") => text.replace(/\s/g, "");

/** `note` says what to do next. */
export function CaseOnScreen({ target, note }: { target: ProblemData; note: string }) {
  const w = words.value.workspace;
  const read = async () =>
    problemOnScreen.value === target.id && !isDrawing.value
      ? problemJob("testCaseOf", { problem: target.id, snapshot: active.puzzle.snapshot() })
      : undefined;
  const { input, expected } = useJob(read, [target.id, revision.value, isDrawing.value]).value ?? {};
  const sample = target.statement.samples.find((one) => withoutSpaces(one.input) === withoutSpaces(input));
  return (
    <div class="outcome">
      <h2>{sample ? w.sample : w.thisMaze}</h2>
      {input && <TestCase input={sample?.input ?? input} expected={sample?.output ?? expected} />}
      <p>{note}</p>
    </div>
  );
}
