// What the checker has found: the progress of a check, its verdict, the hints, and the result on a maze that the
// user has drawn. Before the first check, it shows the maze as a test case.

import { useEffect, useRef } from "preact/hooks";
import type { ProblemData } from "#tools";
import { Button } from "../controls/fields.tsx";
import { pasteOutputFor } from "../dialogs/PastedOutput.tsx";
import { correctInForm } from "../problems/editing.ts";
import { revision } from "../state/document.ts";
import { showError } from "../state/messages.ts";
import { solve } from "../state/solving.ts";
import { takeMazeTo } from "../state/views.ts";
import { activity } from "./activity.ts";
import { CaseOnScreen } from "./CaseOnScreen.tsx";
import { Fix } from "./Fix.tsx";
import { appliedFix } from "./fixing.ts";
import { isRunNewer, mazeRun, skippedRevision } from "./maze-run.ts";
import { NoVerdict } from "./NoVerdict.tsx";
import { Progress } from "./Progress.tsx";
import { Interpretation } from "./Queue.tsx";
import { OnDrawnMaze } from "./RunOnMaze.tsx";
import { type Checked, result } from "./result.ts";
import { cancelCheck } from "./session.ts";
import { canRunInPage } from "./sources.ts";
import { Verdict } from "./Verdict.tsx";
import { words } from "./words.ts";

/** It holds the place of the result on a drawn maze, from the stroke until the program has run. */
function Running({ target }: { target: ProblemData }) {
  const w = words.value.workspace;
  if (!canRunInPage.value) return null;
  if (skippedRevision.value === revision.value) return <CaseOnScreen target={target} note={w.editToRun} />;
  return (
    <div class="outcome on-maze">
      <h2 class="pending">{w.runningHere}</h2>
      {activity.value && "compiler" in activity.value && <Progress doing={activity.value} />}
    </div>
  );
}

function Results({ target, checked }: { target: ProblemData; checked: Checked }) {
  const shown = mazeRun.value;
  const isMain = isRunNewer.value || appliedFix.value !== undefined;
  const drawn = shown?.isDrawn && <OnDrawnMaze shown={shown} isMain={isMain} />;
  return (
    <>
      {isMain && (drawn || <Running target={target} />)}
      {/* A fix removes the failure, and may move the lines that the verdict names. */}
      {!appliedFix.value && <Verdict checked={checked} />}
      {!isMain && drawn}
    </>
  );
}

function Status({ target }: { target: ProblemData }) {
  const found = result.value;
  if (found)
    return "report" in found ? (
      <Results target={target} checked={found} />
    ) : (
      <NoVerdict thrown={found.thrown} />
    );
  return activity.value ? (
    <div class="outcome">
      <h2>{words.value.workspace.checking}</h2>
    </div>
  ) : (
    <CaseOnScreen target={target} note={words.value.workspace.beforeCheck} />
  );
}

function openInPlayground() {
  takeMazeTo(undefined);
  solve("end");
}

export function Findings({ target }: { target: ProblemData }) {
  const w = words.value.workspace;
  const link = (label: string, action: () => unknown) => (
    <button type="button" class="plain" onClick={action}>
      {label}
    </button>
  );
  const column = useRef<HTMLDivElement>(null);
  // A new result is at the top. Where the maze scrolls with the findings, this moves nothing.
  useEffect(() => column.current?.scrollTo(0, 0), [result.value, isRunNewer.value && revision.value]);
  return (
    <div class="findings" ref={column}>
      <div role="status" aria-atomic="false">
        <Status target={target} />
      </div>
      {activity.value && !result.value && (
        <div class="outcome">
          <Progress doing={activity.value} />
          <div class="on-phones">
            <Button onClick={cancelCheck}>{words.value.cancel}</Button>
          </div>
        </div>
      )}
      <Fix />
      <footer>
        <Interpretation />
        {link(w.openInPlayground, openInPlayground)}
        {!target.needsReference && link(w.otherLanguage, () => pasteOutputFor(target))}
        {!target.name &&
          link(words.value.reference.correctDescription, () => correctInForm(target).catch(showError))}
      </footer>
    </div>
  );
}
