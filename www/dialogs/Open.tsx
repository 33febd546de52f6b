import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { names } from "#core";
import { Button, SelectField } from "../controls/fields.tsx";
import { openFiles, openSource } from "../files/reading.ts";
import { ProblemChooser } from "../problems/ProblemList.tsx";
import { problemWords } from "../state/later-words.ts";
import { complain } from "../state/messages.ts";
import { words } from "../state/preferences.ts";
import { problemWithId } from "../state/problems.ts";
import { workspace } from "../state/workspace.ts";

/** Kept between visits to the dialog, so that a slip can be mended. */
const text = signal("");
const format = signal<string | undefined>(undefined);

export function Open() {
  const [w, problem] = [words.value, problemWithId(format.value)];
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
    format.value = workspace.value?.problem;
    return () => {
      format.value = undefined;
    };
  }, []);
  const load = () => openSource(text.value, format.value).catch(complain);
  return (
    <>
      <label class="field">
        <span>{w.pasteLabel}</span>
        <textarea
          ref={field}
          rows={12}
          spellcheck={false}
          value={text.value}
          onInput={({ currentTarget }) => {
            text.value = currentTarget.value;
          }}
          onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && load()}
        />
      </label>
      <ProblemChooser
        label={problemWords.value.readAs}
        none={problemWords.value.recognised}
        chosen={problem?.id}
        onChoose={({ id }) => {
          format.value = id;
        }}
      />
      <div class="columns">
        <SelectField<string | undefined>
          label={w.format}
          value={format.value}
          choices={[
            { value: undefined, label: w.byContent },
            ...names().formats.map((value) => ({ value, label: value })),
            ...(problem ? [{ value: problem.id, label: problem.label }] : []),
          ]}
          onChange={(value) => {
            format.value = value;
          }}
        />
        <Button kind="primary" disabled={!text.value} onClick={load}>
          {w.load}
        </Button>
      </div>
      <hr />
      <div class="row">
        <label class="button">
          {w.chooseFile}
          <input
            type="file"
            multiple
            onChange={({ currentTarget }) => {
              openFiles([...(currentTarget.files ?? [])], format.value).catch(complain);
              currentTarget.value = "";
            }}
          />
        </label>
        <p class="hint">{w.dropHint}</p>
      </div>
    </>
  );
}
