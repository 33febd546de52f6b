// The Open dialog, which previews pasted text or a file before opening it. The *draft* is that input, and its
// `hints` are the meanings that the user has chosen for its symbols.

import { useEffect, useRef } from "preact/hooks";
import { names } from "#page";
import { Button, SelectField } from "../controls/fields.tsx";
import { draft, updateDraft } from "../files/draft.ts";
import { openFiles, openInput } from "../files/reading.ts";
import { ProblemChooser } from "../problems/ProblemList.tsx";
import { describeFailure, describeWarnings, message, showError } from "../state/messages.ts";
import { words } from "../state/preferences.ts";
import { labelOf, problemWithId } from "../state/problems.ts";
import { workspace } from "../state/workspace.ts";
import { ReadMaze } from "./ReadMaze.tsx";
import { Symbols } from "./Symbols.tsx";
import { useDraftReading } from "./useDraftReading.ts";

/** The chosen symbol meanings survive a small correction, but are reset when the text is replaced. */
function edit(source: string, { inputType }: InputEvent) {
  const before = draft.value.source;
  const isSmallEdit =
    typeof before === "string" &&
    Math.abs(before.length - source.length) < 3 &&
    inputType !== "insertFromPaste";
  updateDraft(isSmallEdit ? { source } : { source, name: undefined, hints: undefined });
  message.value = undefined;
}

const chooseFormat = (format: string | undefined) => updateDraft({ format, hints: undefined });

function Preview() {
  const w = words.value.opening;
  const { source, name, hints } = draft.value;
  const { value, failure } = useDraftReading(draft.value);
  const summary = value && [name, value.label, w.found(value.width, value.height, value.cases.length)];
  return (
    <div class="reading">
      <ReadMaze snapshot={value?.snapshot} />
      <div class="stack scrolls">
        {failure ? (
          !message.value && <p class="bad">{describeFailure(failure)}</p>
        ) : (
          <p class="hint">
            {value
              ? `${summary?.filter(Boolean).join(" · ")} ${describeWarnings(value.warnings)}`
              : source
                ? words.value.working
                : w.nothingYet}
          </p>
        )}
        {value?.interpretation && <Symbols read={value.interpretation} layers={value.layers} />}
        {hints && (
          <Button kind="quiet" onClick={() => updateDraft({ hints: undefined })}>
            {w.guessAgain}
          </Button>
        )}
      </div>
    </div>
  );
}

export function Open() {
  const w = words.value.opening;
  const { source, format } = draft.value;
  const problem = problemWithId(format);
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
    field.current?.scrollTo(0, 0);
    if (workspace.value?.problem) chooseFormat(workspace.value.problem);
    return () => updateDraft({ format: undefined });
  }, []);
  const load = () => openInput(draft.value).catch(showError);
  return (
    <>
      <div class="opening">
        <div class="stack">
          <label class="field">
            <span>{w.pasteLabel}</span>
            <textarea
              ref={field}
              rows={11}
              spellcheck={false}
              value={typeof source === "string" ? source : ""}
              placeholder={typeof source === "string" ? undefined : w.tooLongToShow}
              onInput={(event) => edit(event.currentTarget.value, event)}
              onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && load()}
            />
          </label>
          <div class="row">
            <label class="button">
              {w.chooseFile}
              <input
                type="file"
                multiple
                onChange={({ currentTarget }) => {
                  openFiles([...(currentTarget.files ?? [])], format).catch(showError);
                  currentTarget.value = "";
                }}
              />
            </label>
            <p class="hint">{w.dropHint}</p>
          </div>
          <ProblemChooser
            label={words.value.problems.readAs}
            none={words.value.problems.recognised}
            chosen={problem?.id}
            onChoose={({ id }) => chooseFormat(id)}
          />
        </div>
        <Preview />
      </div>
      <div class="columns">
        <SelectField<string | undefined>
          label={words.value.format}
          value={format}
          choices={[
            { value: undefined, label: w.byContent },
            ...names().formats.map((value) => ({ value, label: value })),
            ...(problem ? [{ value: problem.id, label: labelOf(problem) }] : []),
          ]}
          onChange={chooseFormat}
        />
        <Button kind="primary" disabled={!source} onClick={load}>
          {w.load}
        </Button>
      </div>
    </>
  );
}
