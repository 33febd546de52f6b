// The Export dialog, which previews, copies and downloads the maze in any format.

import { signal, useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { names } from "#page";
import { canReshape } from "../../js/common/describe.ts";
import type { ExportOptions } from "../../js/common/exporting.ts";
import type { Target } from "../../js/common/targets.ts";
import { Button, CheckField, SelectField } from "../controls/fields.tsx";
import { downloadAs, holdsSeveral, isQuickToDraw, svgBlob, write } from "../files/saving.ts";
import { copy } from "../state/clipboard.ts";
import { caseNumber, doc } from "../state/document.ts";
import { complain, describeFailure, describeWarnings } from "../state/messages.ts";
import { words } from "../state/preferences.ts";
import { allProblems, loadProblems } from "../state/problems.ts";
import { Animation } from "./Animation.tsx";
import { useJob } from "./useJob.ts";

const PREVIEW_CHARACTERS = 20_000;
/** These last until another document is opened, so that a worksheet and its answer key share a title. */
const options = signal<ExportOptions>({});
let optionsFor = "";
const target = signal<Target>("json");

function choices() {
  const w = words.value;
  const groups: [string, Target[]][] = [
    [w.exportGroups.mazes, ["json", ...names().formats]],
    [w.exportGroups.pictures, ["svg", "png", "gif"]],
    [w.exportGroups.route, ["coordinates", "lrud"]],
  ];
  const labels: Partial<Record<string, string>> = {
    ...w.exportNames,
    svg: "SVG",
    png: "PNG",
    gif: words.value.sheets.animation,
  };
  const problems = allProblems.value.map(({ id, label }) => ({
    value: id,
    label,
    group: w.exportGroups.judges,
  }));
  return [
    ...groups.flatMap(([group, values]) =>
      values.map((value) => ({ value, group, label: labels[value] ?? value })),
    ),
    ...problems.sort((one, other) => one.label.localeCompare(other.label, "en", { numeric: true })),
  ];
}

function PicturePreview({ svg }: { svg: string }) {
  const url = useMemo(() => URL.createObjectURL(svgBlob(svg)), [svg]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return <img class="preview" src={url} alt={words.value.preview} />;
}

function change(fields: ExportOptions) {
  options.value = { ...options.value, ...fields };
}

export function Export() {
  useEffect(() => void loadProblems(), []);
  if (optionsFor !== doc.value.id) [optionsFor, options.value] = [doc.value.id, {}];
  return (
    <>
      <SelectField
        label={words.value.format}
        value={target.value}
        choices={choices()}
        onChange={(chosen) => {
          target.value = chosen;
          change({ reshape: false });
        }}
      />
      {target.value === "gif" ? <Animation /> : <Written />}
    </>
  );
}

function Written() {
  const w = words.value;
  const written = target.value === "png" ? "svg" : target.value;
  const [onlyCurrent, count] = [useSignal(false), doc.value.cases.length];
  const { value, failure } = useJob(
    () => write(written, options.value, onlyCurrent.value),
    [written, options.value, onlyCurrent.value],
  );
  const isHeavy = written === "svg" && value && !isQuickToDraw(value.text);
  const refusal = failure
    ? describeFailure(failure)
    : isHeavy && target.value === "png" && words.value.opening.tooHeavyForPng;
  return (
    <>
      {count > 1 &&
        (holdsSeveral(written) ? (
          <CheckField
            label={w.allCases(count)}
            checked={!onlyCurrent.value}
            onChange={(checked) => {
              onlyCurrent.value = !checked;
            }}
          />
        ) : (
          <p class="bad">{w.holdsOneCase(caseNumber(), count)}</p>
        ))}
      {written === "svg" && (
        <div class="columns">
          <label class="field">
            <span>{w.pictureTitle}</span>
            <input
              type="text"
              maxLength={80}
              value={options.value.title}
              onInput={({ currentTarget }) => change({ title: currentTarget.value })}
            />
          </label>
          <CheckField
            label={w.withSolution}
            checked={options.value.solution ?? false}
            onChange={(solution) => change({ solution })}
          />
        </div>
      )}
      {written === "svg" && value && !isHeavy ? (
        <PicturePreview svg={value.text} />
      ) : (
        <textarea
          class="preview"
          readOnly
          aria-label={w.preview}
          placeholder={isHeavy ? words.value.opening.tooHeavyToShow : undefined}
          value={written === "svg" ? "" : (value?.text.slice(0, PREVIEW_CHARACTERS) ?? "")}
        />
      )}
      <p class={refusal ? "bad" : "hint"} aria-live="polite">
        {refusal || value?.warnings.map((warning) => describeWarnings([warning])).join(" ")}
      </p>
      {(options.value.reshape || canReshape(failure)) && (
        <CheckField
          label={w.reshape}
          checked={options.value.reshape ?? false}
          onChange={(reshape) => change({ reshape })}
        />
      )}
      <div class="columns">
        <Button disabled={!value || target.value === "png"} onClick={() => copy({ text: value?.text ?? "" })}>
          {w.copy}
        </Button>
        <Button
          kind="primary"
          disabled={!value || Boolean(refusal)}
          onClick={() =>
            downloadAs(
              target.value,
              value?.text,
              written === "svg" && options.value.solution ? " solved" : "",
            ).catch(complain)
          }
        >
          {w.download}
        </Button>
      </div>
    </>
  );
}
