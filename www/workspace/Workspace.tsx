// The editor and the verdict, beside the canvas.

import "../styles/problems.css";
import "../styles/workspace.css";
import { signal, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { ProblemData } from "#tools";
import type { Language } from "../../js/common/programs/source.ts";
import { inspecting } from "../canvas/scene.ts";
import { Disclosure } from "../controls/Disclosure.tsx";
import { Button, SelectField } from "../controls/fields.tsx";
import { IconButton } from "../controls/Icon.tsx";
import { openTemplate } from "../dialogs/New.tsx";
import { pasteOutputFor } from "../dialogs/PastedOutput.tsx";
import { Rules } from "../panels/Rules.tsx";
import { ProblemChooser } from "../problems/ProblemList.tsx";
import { warmUpChecker } from "../programs/checking.ts";
import { FACTS } from "../programs/downloads.ts";
import { Refused } from "../programs/program.ts";
import { warmUp } from "../programs/toolchains.ts";
import { doc, revision, stroking } from "../state/document.ts";
import { complain } from "../state/messages.ts";
import { remembered, words } from "../state/preferences.ts";
import { meetProblem, problemOnScreen, problemWithId } from "../state/problems.ts";
import { live, solve } from "../state/solving.ts";
import { length, position } from "../state/timeline.ts";
import { blockPaintsRubble } from "../state/tools.ts";
import { workspace } from "../state/workspace.ts";
import {
  backToOwnCode,
  change,
  code,
  editText,
  isSaved,
  problem,
  programsShown,
  recognised,
  showSample,
  workOn,
} from "./code.ts";
import { Editor, type MarkedLine } from "./Editor.tsx";
import { LANGUAGE_NAMES } from "./languages.ts";
import { Queue, shot } from "./Queue.tsx";
import { SavedPrograms } from "./SavedPrograms.tsx";
import { sampleFor } from "./samples.ts";
import {
  type Activity,
  activity,
  checkCode,
  followMaze,
  forget,
  isCurrent,
  result,
  stop,
  switchProgram,
  viewing,
} from "./session.ts";
import { Verdict } from "./Verdict.tsx";

const FIRST_PROBLEM = "hdu1728";
/** An edit of the maze is often followed by another. */
const PAUSE_MS = 120;

const showsRules = signal(false);

async function turnTo(id: string, isNew: boolean) {
  const next = await meetProblem(id);
  if (next.id !== problem.value?.id) forget();
  workOn(next);
  if (workspace.value) workspace.value = { problem: next.id };
  if (isNew && problemOnScreen.value !== next.id) await openTemplate(next);
}

function tidyUp() {
  blockPaintsRubble.value = false;
  forget();
  if (!inspecting.value) return;
  inspecting.value = false;
  if (!live.value) solve("end");
}

async function trySample(of: ProblemData) {
  const { problem: id, text } = sampleFor(of);
  if (id !== of.id) await turnTo(id, false);
  showSample(text);
  await checkCode();
}

function marks(): MarkedLine[] | undefined {
  const [found, shown] = [result.value, viewing.value];
  if (!found) return [];
  if (!isCurrent.value) return undefined;
  const overrun =
    "program" in found && found.report.failure && found.program.sites[shown?.outcome?.overrun?.site ?? -1];
  const refused = "thrown" in found && found.thrown instanceof Refused && found.thrown.complaint;
  const fatal = shown?.watched?.film?.fatal;
  const faults = [
    shown?.crashLine,
    fatal?.line,
    overrun ? overrun.line : 0,
    refused ? refused.line : 0,
  ].flatMap((line) => (line ? { line, kind: "fault" as const } : []));
  const current = shot.value?.line ? [{ line: shot.value.line, kind: "current" as const }] : [];
  return position.value === (fatal?.position ?? length.value) ? faults : [...current, ...faults];
}

function Progress({ doing }: { doing: Activity }) {
  const w = words.value.workspace;
  if ("compiler" in doing) {
    const label = w.downloading[doing.compiler](Math.round(FACTS.sets[doing.compiler].packed / 1e6));
    return (
      <label class="progress">
        {label}
        <progress value={doing.share} />
      </label>
    );
  }
  const { stage, cases } = doing;
  return (
    <p class="progress">
      {stage === "building" || stage === "watching"
        ? w.stages[stage]
        : w.trying(words.value.checking.stages[stage], cases)}
    </p>
  );
}

function Actions({ of }: { of: ProblemData }) {
  const [w, { text, language, setAside }, found] = [words.value.workspace, code.value, recognised.value];
  const sample = sampleFor(of).problem;
  const languages = Object.entries(LANGUAGE_NAMES).map(([value, label]) => ({
    value: value as Language,
    label,
  }));
  const choices = [
    { value: undefined, label: w.recognised(found && found !== "other" ? LANGUAGE_NAMES[found] : undefined) },
    ...languages,
  ];
  return (
    <div class="actions">
      <SelectField
        label={w.language}
        value={language}
        choices={choices}
        onChange={(language) => change({ language })}
      />
      {setAside && (
        <Button kind="quiet" onClick={() => switchProgram(backToOwnCode)}>
          {w.backToOwn}
        </Button>
      )}
      {!text.trim() && (
        <Button onClick={() => trySample(of).catch(complain)}>
          {w.trySample(sample === of.id ? undefined : problemWithId(sample)?.label)}
        </Button>
      )}
      {activity.value && !result.value ? (
        <Button onClick={stop}>{words.value.cancel}</Button>
      ) : (
        <Button kind="primary" onClick={checkCode}>
          {w.check}
        </Button>
      )}
    </div>
  );
}

export function Workspace() {
  const [w, of, asked] = [words.value.workspace, problem.value, workspace.value];
  const found = recognised.value;
  const language = code.value.language ?? (found === "other" ? undefined : found);
  useEffect(() => {
    const usual = problemOnScreen.value ?? remembered("localStorage", "lastProblem") ?? FIRST_PROBLEM;
    if (!asked || (asked.problem === of?.id && of && !asked.isNew)) return;
    turnTo(asked.problem ?? usual, asked.isNew ?? (!asked.problem && !doc.value.lineage.length)).catch(
      (thrown) => {
        complain(thrown);
        return turnTo(FIRST_PROBLEM, false);
      },
    );
  }, [asked]);
  useEffect(() => {
    warmUpChecker();
    return tidyUp;
  }, []);
  useEffect(() => {
    blockPaintsRubble.value = of?.wallsAreRubble ?? false;
  }, [of]);
  useEffect(() => void (language && warmUp(language)), [language]);
  useSignalEffect(() => {
    void [revision.value, result.value];
    const timer = stroking.value ? undefined : setTimeout(followMaze, PAUSE_MS);
    return () => clearTimeout(timer);
  });
  return (
    <section class="workspace" aria-label={words.value.check}>
      <header>
        <ProblemChooser
          key={of?.id}
          label={words.value.problems.problem}
          none=""
          chosen={of?.id}
          onChoose={({ id }) => turnTo(id, true).catch(complain)}
        />
        <IconButton
          icon="close"
          label={words.value.close}
          onClick={() => {
            workspace.value = undefined;
          }}
        />
      </header>
      {of && (
        <>
          <Editor
            key={programsShown.value}
            label={w.yourCode}
            hint={w.hint(of.method?.name)}
            text={code.value.text}
            language={language}
            marks={marks()}
            onChange={editText}
            onSubmit={() => void checkCode()}
          />
          <Actions of={of} />
          <div class="findings">
            {!isSaved.value && <p class="bad">{w.notSaved}</p>}
            {activity.value && !result.value && <Progress doing={activity.value} />}
            <div aria-live="polite">
              <Verdict />
            </div>
            <Queue />
            <SavedPrograms />
            <Disclosure title={words.value.limitsAndRules} open={showsRules}>
              <Rules />
            </Disclosure>
            <button type="button" class="plain section" onClick={() => pasteOutputFor(of)}>
              {w.otherLanguage}
            </button>
          </div>
        </>
      )}
    </section>
  );
}
