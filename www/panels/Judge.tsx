// For a test case of a judge problem, shows the expected output and what the user's program got wrong.

import { useEffect } from "preact/hooks";
import type { Mistake } from "#tools";
import { Button } from "../controls/fields.tsx";
import { finding, formatCell, outline } from "../state/document.ts";
import { panes } from "../state/panes.ts";
import { words } from "../state/preferences.ts";
import { loadProblems, problemOnScreen, problemWithId } from "../state/problems.ts";
import { copyAsJudgeInput } from "../state/sharing.ts";

const MAX_CHARACTERS = 200;

function Finding() {
  const w = words.value.checking;
  const found = finding.value;
  if (!found) return null;
  // The codes are of mistakes that fit equally well. A link from a newer release may have an unknown code.
  const [mistake, ...alike] = found.mistake
    .split(" ")
    .filter((code) => Object.hasOwn(w.mistakes, code)) as Mistake[];
  return (
    <>
      <p class="bad">
        {words.value.yourOutput}: <samp>{found.output || w.nothing}</samp>
      </p>
      {mistake && <p data-mistake={mistake}>{w.explain(mistake, problemWithId(problemOnScreen.value))}</p>}
      {mistake && (
        <p class="hint">
          {w.evidence(mistake, ...found.evidence)} {w.alike(alike)}
        </p>
      )}
      {found.cell && <p>{w.wrongFrom(formatCell(found.cell))}</p>}
    </>
  );
}

export function Judge() {
  const w = words.value;
  // The last two are for POJ 2049: the start is not outside the walls, or a coordinate is negative.
  const { origin, startsIndoors, crossesAxes } = outline.value;
  const id = problemOnScreen.value;
  const expected = panes[0].result.value?.expected;
  useEffect(() => void loadProblems(), [id]);
  return (
    <div class="judge">
      <div class="row spread">
        <strong>{w.problems.judgeName(problemWithId(id)?.label ?? "")}</strong>
        <Button onClick={() => id && copyAsJudgeInput(id)}>{w.copyJudgeInput}</Button>
      </div>
      {expected && (
        <p>
          {w.judgePrints}:{" "}
          <samp>{expected.slice(0, MAX_CHARACTERS) + (expected.length > MAX_CHARACTERS ? "…" : "")}</samp>
        </p>
      )}
      {problemWithId(id)?.needsReference && <p class="hint">{w.reference.notSolvedHere}</p>}
      <Finding />
      {startsIndoors && <p class="bad">{w.startsOutside}</p>}
      {crossesAxes && <p class="hint">{w.crossesAxes}</p>}
      {origin?.farGoal && <p class="hint">{w.offGrid(`(${origin.farGoal.join(", ")})`)}</p>}
    </div>
  );
}
