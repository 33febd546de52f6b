// The editor, with the language menu, the Check button and the saved code.

import { useRef } from "preact/hooks";
import type { ProblemData } from "#tools";
import { Button } from "../controls/fields.tsx";
import { LanguageField } from "../controls/LanguageField.tsx";
import { showError } from "../state/messages.ts";
import { labelOf, problemWithId } from "../state/problems.ts";
import { activity } from "./activity.ts";
import { code, detectedLanguage, editText, isSaved, leaveSample, programsShown, updateCode } from "./code.ts";
import { Editor, type EditorHandle } from "./Editor.tsx";
import { FoundFix } from "./FoundFix.tsx";
import { offeredFix } from "./fixing.ts";
import { markedLines } from "./marked-lines.ts";
import { moveCodeTo, trySample } from "./opening.ts";
import { Reference } from "./Reference.tsx";
import { result } from "./result.ts";
import { SavedPrograms } from "./SavedPrograms.tsx";
import { Suggestions } from "./Suggestions.tsx";
import { isSample, sampleFor } from "./samples.ts";
import { cancelCheck, checkCode, switchProgram } from "./session.ts";
import { words } from "./words.ts";

function CheckButton() {
  return activity.value && !result.value ? (
    <Button onClick={cancelCheck}>{words.value.cancel}</Button>
  ) : (
    <Button kind="primary" onClick={checkCode}>
      {words.value.workspace.check}
    </Button>
  );
}

function SampleNote() {
  const w = words.value.workspace;
  const { text, setAside } = code.value;
  if (!isSample(text) && !setAside) return null;
  return (
    <div class="sample-note">
      <p>{isSample(text) && w.isSample}</p>
      <Button onClick={() => switchProgram(leaveSample)}>{setAside ? w.backToOwn : w.useOwn}</Button>
    </div>
  );
}

function TrySample({ target }: { target: ProblemData }) {
  if (code.value.text.trim() || target.needsReference) return null;
  const other = problemWithId(sampleFor(target).problem);
  return (
    <Button onClick={() => trySample(target).catch(showError)}>
      {words.value.workspace.trySample(other && other.id !== target.id ? labelOf(other) : undefined)}
    </Button>
  );
}

export function CodePanel({ target }: { target: ProblemData }) {
  const w = words.value.workspace;
  const { text, language } = code.value;
  const editor = useRef<EditorHandle>(null);
  const fix = offeredFix.value;
  return (
    <div class="code-panel">
      <SampleNote />
      <Editor
        key={programsShown.value}
        handle={editor}
        label={w.yourCode}
        hint={w.hint(target.method?.name)}
        text={text}
        language={language ?? detectedLanguage.value}
        marks={markedLines()}
        onChange={editText}
        onSubmit={() => void checkCode()}
      />
      {fix && <FoundFix fix={fix} onApply={() => editor.current?.patch(fix.source)} />}
      {!isSaved.value && <p class="bad">{w.notSaved}</p>}
      <Suggestions key={target.id} current={target} onChoose={(next) => moveCodeTo(next).catch(showError)} />
      <div class="drawers">
        {!target.name && <Reference target={target} />}
        <SavedPrograms />
      </div>
      <div class="actions">
        <LanguageField
          label={w.language}
          chosen={language}
          found={detectedLanguage.value}
          onChange={(language) => updateCode({ language })}
        />
        <TrySample target={target} />
        <CheckButton />
      </div>
    </div>
  );
}
