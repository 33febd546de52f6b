// Offers to search for a fix after a failed check, and says how the search ends. `FoundFix` shows a fix.

import "../styles/fix.css";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { describeNoFix } from "../../js/common/describe-fix.ts";
import { Button } from "../controls/fields.tsx";
import { compilerManifest, DownloadFailed, NotInstalled } from "../programs/downloads.ts";
import { TimedOut } from "../programs/sandbox.ts";
import { describeFailure } from "../state/messages.ts";
import {
  appliedFix,
  cancelFixSearch,
  type FixSearch,
  failedCheck,
  fixSearch,
  searchForFix,
} from "./fixing.ts";
import { Hint } from "./Hint.tsx";
import { showCause } from "./maze-run.ts";
import { Progress } from "./Progress.tsx";
import { isCurrent } from "./result.ts";
import { words } from "./words.ts";

/** A fix gives the cause away, so that hint comes with it. */
function showFix() {
  showCause();
  searchForFix();
}

function describeThrown(thrown: unknown) {
  const w = words.value.workspace;
  if (thrown instanceof NotInstalled) return w.notInstalled(compilerManifest.install);
  if (thrown instanceof DownloadFailed) return w.fix.downloadFailed;
  return thrown instanceof TimedOut ? w.compilerHung : describeFailure(thrown);
}

function Outcome({ search }: { search: FixSearch | undefined }) {
  const w = words.value.workspace.fix;
  if (search?.state === "passesHere") return <p>{w.passesHere}</p>;
  if (search?.state === "failed") return <p class="bad">{`${w.failed} ${describeThrown(search.thrown)}`}</p>;
  if (search?.state !== "finished") return null;
  if (search.repair.fix) return <p class="good">{w.found}</p>;
  const [heading, ...sentences] = describeNoFix(words.value, search.repair);
  return (
    <>
      <h4>{heading}</h4>
      <p>{sentences.join(" ")}</p>
    </>
  );
}

/** The button stays in one place from Show a fix to Cancel, and so keeps the keyboard's focus. */
function Controls({ search }: { search: FixSearch | undefined }) {
  const w = words.value.workspace.fix;
  const row = (button: JSX.Element, note: JSX.Element) => (
    <div class="row">
      {button}
      {note}
    </div>
  );
  if (search?.state === "running") {
    const { progress } = search;
    return row(
      <Button onClick={cancelFixSearch}>{words.value.cancel}</Button>,
      "edits" in progress ? (
        <label class="progress">
          {words.value.fixing.progress(progress.edits, progress.isChecking)}
          <progress />
        </label>
      ) : (
        <Progress doing={progress} />
      ),
    );
  }
  if (!search || search.state === "failed")
    return row(<Button onClick={showFix}>{w.show}</Button>, <p class="hint">{w.hint}</p>);
  return null;
}

export function Fix() {
  const w = words.value.workspace.fix;
  const search = fixSearch.value;
  const section = useRef<HTMLDivElement>(null);
  const isApplied = appliedFix.value !== undefined;
  useEffect(() => {
    if (search) section.current?.scrollIntoView({ block: "nearest" });
  }, [search?.state]);
  if (!failedCheck.value || !(isCurrent.value || isApplied)) return null;
  return (
    <div class="fix" ref={section}>
      <Hint number={3}>
        <div aria-live="polite">
          {isApplied ? <p class="good">{w.applied}</p> : <Outcome search={search} />}
        </div>
        {!isApplied && <Controls search={search} />}
      </Hint>
    </div>
  );
}
