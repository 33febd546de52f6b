import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { type Format, names } from "#core";
import { Button, SelectField } from "../controls/fields.tsx";
import { openFiles, openSource } from "../files/reading.ts";
import { complain } from "../state/messages.ts";
import { words } from "../state/preferences.ts";

/** Kept between visits to the dialog, so that a slip can be mended. */
const text = signal("");
const format = signal<Format | undefined>(undefined);

export function Open() {
  const w = words.value;
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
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
      <div class="columns">
        <SelectField<Format | undefined>
          label={w.format}
          value={format.value}
          choices={[
            { value: undefined, label: w.byContent },
            ...names().formats.map((value) => ({ value, label: value })),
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
