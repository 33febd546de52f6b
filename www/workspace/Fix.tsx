// Offers to search for a fix after a failed check, and shows what the search finds.

import "../styles/fix.css";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Fix as FoundFix } from "#tools";
import { describeFix, describeNoFix } from "../../js/common/describe-fix.ts";
import { Button } from "../controls/fields.tsx";
import { compilerManifest, DownloadFailed, NotInstalled } from "../programs/downloads.ts";
import { TimedOut } from "../programs/sandbox.ts";
import { describeFailure } from "../state/messages.ts";
import { Diff } from "./Diff.tsx";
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

function Found({ fix }: { fix: FoundFix }) {
  const w = words.value.workspace;
  const { steps, passes } = describeFix(words.value, fix);
  return (
    <>
      <h4 class="good">{passes}</h4>
      {steps.map(({ line, text }, index) => (
        <p key={index}>{w.atLine(line, text)}</p>
      ))}
      <Diff diff={fix.diff} />
    </>
  );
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
  if (search.repair.fix) return <Found fix={search.repair.fix} />;
  const [heading, ...sentences] = describeNoFix(words.value, search.repair);
  return (
    <>
      <h4>{heading}</h4>
      <p>{sentences.join(" ")}</p>
    </>
  );
}

/** The button stays in one place from Show a fix to Apply, and so keeps the keyboard's focus. */
function Controls({ search, onApply }: { search: FixSearch | undefined; onApply(text: string): void }) {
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
  const fix = search.state === "finished" && search.repair.fix;
  if (!fix) return null;
  return row(
    <Button kind="primary" onClick={() => onApply(fix.source)}>
      {w.apply}
    </Button>,
    <p class="hint">{w.notProof}</p>,
  );
}

export function Fix({ onApply }: { onApply(text: string): void }) {
  const w = words.value.workspace.fix;
  const search = fixSearch.value;
  const section = useRef<HTMLElement>(null);
  const isApplied = appliedFix.value !== undefined;
  useEffect(() => {
    if (search) section.current?.scrollIntoView({ block: "nearest" });
  }, [search?.state]);
  if (!failedCheck.value || !(isCurrent.value || isApplied)) return null;
  return (
    <section class="fix" aria-label={w.title} ref={section}>
      <Hint number={3}>
        <div aria-live="polite">
          {isApplied ? <p class="good">{w.applied}</p> : <Outcome search={search} />}
        </div>
        {!isApplied && <Controls search={search} onApply={onApply} />}
      </Hint>
    </section>
  );
}
