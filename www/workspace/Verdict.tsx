// Shows the result of a check: the verdict, the failing line and the likely cause.

import type { Failure, FatalStep } from "#tools";
import { Button } from "../controls/fields.tsx";
import { download } from "../files/saving.ts";
import { describeState } from "../panels/describe-state.ts";
import type { CheckResult } from "../programs/checking.ts";
import { compilerManifest, DownloadFailed, NotInstalled } from "../programs/downloads.ts";
import { SourceError } from "../programs/program.ts";
import type { Overrun } from "../programs/protocol.ts";
import { TimedOut } from "../programs/sandbox.ts";
import { copy } from "../state/clipboard.ts";
import { formatCell } from "../state/document.ts";
import { describeFailure } from "../state/messages.ts";
import { words } from "../state/preferences.ts";
import { seek } from "../state/timeline.ts";
import { code, problem } from "./code.ts";
import { isCurrent, type MazeRun, mazeRun, result, UnknownLanguage } from "./session.ts";

const MAX_SHOWN = { answer: 120, input: 3000 };

const truncate = (text: string, maxLength: number) =>
  text.length > maxLength ? `${text.slice(0, maxLength)}…` : text;

function Answers({ expected, actual }: { expected: string; actual: string }) {
  const w = words.value.workspace;
  return (
    <dl class="answers">
      <dt>{w.expected}</dt>
      <dd>
        <samp>{truncate(expected.trim(), MAX_SHOWN.answer)}</samp>
      </dd>
      <dt>{w.printed}</dt>
      <dd>
        <samp>{truncate(actual.trim(), MAX_SHOWN.answer) || words.value.checking.nothing}</samp>
      </dd>
    </dl>
  );
}

function FailingStep({ fatal }: { fatal: FatalStep }) {
  const w = words.value.workspace;
  const state = describeState(fatal.state, "", (measure, count) =>
    measure === "doors" && problem.value?.wallsAreRubble
      ? w.wallsBroken(count)
      : words.value.amount(measure, count),
  );
  const sentence = w.fault(fatal.kind, formatCell(fatal.state.at), state, formatCell);
  return (
    <button
      type="button"
      class="fault"
      title={w.goToStep}
      data-line={fatal.line}
      onClick={() => seek(fatal.position)}
    >
      {w.atLine(fatal.line, sentence)} {fatal.lostRoute.length > 0 && w.lostRoute}
    </button>
  );
}

function OutOfBounds({ overrun, checked }: { overrun: Overrun | undefined; checked: CheckResult }) {
  const w = words.value.workspace;
  const site = overrun && checked.program.sites[overrun.site];
  if (!overrun || !site) return null;
  const sentence = w.atLine(
    site.line,
    w.overrun(site.name, overrun.index, overrun.length, site.probe === "write"),
  );
  return checked.report.failure ? (
    <p class="fault" data-line={site.line}>
      {sentence}
    </p>
  ) : (
    <p class="hint">{`${sentence} ${w.overrunPassed}`}</p>
  );
}

/** Shows where the run on the current maze went wrong, or why that is not known. */
function FailureLocation({ shown, checked }: { shown: MazeRun; checked: CheckResult }) {
  const w = words.value.workspace;
  const { outcome, crashLine, watched, isDrawn } = shown;
  const fatal = watched?.replay?.fatal;
  const isWrong = !isDrawn || (watched?.error && watched.isLegal);
  const isLocated = fatal || crashLine || outcome?.overrun || outcome?.ending !== "exited";
  return (
    <>
      {crashLine && outcome && (
        <p class="fault" data-line={crashLine}>
          {w.atLine(crashLine, outcome.status)}
        </p>
      )}
      {isWrong && checked.report.failure && <OutOfBounds overrun={outcome?.overrun} checked={checked} />}
      {fatal && <FailingStep fatal={fatal} />}
      {watched && !watched.replay && <p class="hint">{watched.hasStart ? w.notRecognised : w.noStart}</p>}
      {watched?.replay && isWrong && !isLocated && <p class="hint">{w.noStep}</p>}
      {shown.error !== undefined && (
        <p class="hint">{`${outcome ? w.notFollowed : w.notRun} ${describeFailure(shown.error)}`}</p>
      )}
      {!watched && !shown.error && (isDrawn || outcome) && <p class="hint">{w.tooLargeToWatch}</p>}
    </>
  );
}

function OnDrawnMaze({ shown, checked }: { shown: MazeRun; checked: CheckResult }) {
  const [w, { watched, outcome }] = [words.value.workspace, shown];
  const ending = outcome && outcome.ending !== "exited" ? outcome.ending : watched?.error ? "wrong" : "right";
  return (
    <div class="on-maze">
      {watched && (
        <p class={ending === "right" || !watched.isLegal ? undefined : "bad"}>{w.onThisMaze[ending]}</p>
      )}
      {watched && <Answers expected={watched.expected} actual={watched.answer} />}
      {watched && !watched.isLegal && <p class="hint">{w.notLegal}</p>}
      <FailureLocation shown={shown} checked={checked} />
    </div>
  );
}

function FailureCause({
  failure: { diagnosis, place: cell, error: outputError, run },
  isPlaced: isLocated,
}: {
  failure: Failure;
  isPlaced: boolean;
}) {
  const w = words.value.checking;
  return (
    <>
      {run.ending === "exited" && outputError && w.outputError(outputError) && (
        <p>{w.outputError(outputError)}</p>
      )}
      {diagnosis && <p>{w.explain(diagnosis.mistake, problem.value)}</p>}
      {cell?.answers && !isLocated && <p>{w.firstWrong(`(${cell.at})`, ...cell.answers)}</p>}
      {diagnosis && (
        <p class="hint">{`${w.evidence(diagnosis.mistake, diagnosis.failures, diagnosis.passes)} ${w.alike(diagnosis.alike)}`}</p>
      )}
      {!diagnosis && !isLocated && <p class="hint">{w.nothingFits}</p>}
    </>
  );
}

function Input({ failure: { input, run } }: { failure: Failure }) {
  const w = words.value.workspace;
  return (
    <details>
      <summary>{w.failingInput}</summary>
      <pre>{truncate(input, MAX_SHOWN.input)}</pre>
      {run.errors && <pre>{`${w.errors}\n${run.errors}`}</pre>}
      <div class="row">
        <Button onClick={() => copy({ text: input })}>{words.value.copy}</Button>
        <Button onClick={() => download(new Blob([input]), "failing.in")}>{words.value.download}</Button>
      </div>
    </details>
  );
}

function Report({ checked }: { checked: CheckResult }) {
  const w = words.value.workspace;
  const shown = mazeRun.value;
  const { verdict, cases, skipped, tooDeep, failure } = checked.report;
  const isLocated = Boolean(shown?.watched?.replay?.fatal ?? shown?.crashLine ?? shown?.outcome?.overrun);
  const isExplained = verdict !== "slow" && failure?.run.ending !== "flooded";
  return (
    <>
      <div class="verdict" data-verdict={verdict} data-mistake={failure?.diagnosis?.mistake}>
        <h2 class={failure ? "bad" : "good"}>{failure ? w.headline(verdict, failure) : w.passed(cases)}</h2>
        {!isCurrent.value && <p class="hint">{w.edited}</p>}
        {failure && failure.caseCount > 1 && <p>{w.amongCases(failure.caseNumber, failure.caseCount)}</p>}
        {failure && verdict === "wrong" && (
          <Answers expected={failure.expected} actual={failure.run.output} />
        )}
        {failure && verdict === "slow" && (
          <p>{failure.size[0] * failure.size[1] > 400 ? w.slowOnLarge : w.slowOnSmall}</p>
        )}
        {shown && !shown.isDrawn && <FailureLocation shown={shown} checked={checked} />}
        {failure && isExplained && <FailureCause failure={failure} isPlaced={isLocated} />}
        {!failure && skipped > 0 && <p>{w.skipped(skipped)}</p>}
        {!failure && tooDeep > 0 && <p>{w.tooDeep(tooDeep)}</p>}
        {checked.needsWideLong && <p>{w.needsWideLong}</p>}
        {!failure && <OutOfBounds overrun={checked.overrun} checked={checked} />}
        {failure && <Input failure={failure} />}
      </div>
      {shown?.isDrawn && <OnDrawnMaze shown={shown} checked={checked} />}
    </>
  );
}

function NoVerdict({ thrown }: { thrown: unknown }) {
  const w = words.value.workspace;
  const { kind = "unchecked", line, message = "" } = thrown instanceof SourceError ? thrown.diagnostic : {};
  const known = [
    [SourceError, line ? w.atLine(line, message) : message],
    [UnknownLanguage, code.value.text.trim() ? w.unknownLanguage : w.noCode],
    [NotInstalled, w.notInstalled(compilerManifest.install)],
    [DownloadFailed, w.downloadFailed],
    [TimedOut, w.compilerHung],
  ] as const;
  return (
    <div class="verdict" data-verdict={kind}>
      <h2 class={kind === "compile" ? "bad" : undefined}>{w.noVerdict[kind]}</h2>
      <p class={line ? "fault" : undefined} data-line={line}>
        {known.find(([type]) => thrown instanceof type)?.[1] ?? describeFailure(thrown)}
      </p>
      {kind === "unsupported" && <p class="hint">{w.unsupported}</p>}
    </div>
  );
}

export function Verdict() {
  const found = result.value;
  return !found ? null : "thrown" in found ? <NoVerdict thrown={found.thrown} /> : <Report checked={found} />;
}
