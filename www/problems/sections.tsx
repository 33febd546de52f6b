// The parts of the form for one's own problem, each of which edits a section of its file.

import type { ComponentChildren } from "preact";
import { names, type Rule } from "#core";
import type { EntryValue } from "#wasm";
import { parseSetting, spellSetting } from "../../common/settings.ts";
import { Button, CheckField, SelectField } from "../controls/fields.tsx";
import { IconButton } from "../controls/Icon.tsx";
import { TextField } from "../controls/TextField.tsx";
import { HEADINGS } from "../state/editing.ts";
import { problemWords } from "../state/later-words.ts";
import { words } from "../state/preferences.ts";
import { layoutWords, ownNumbers, rowsOf, type Section, setRows, setValue, typed, valueIn } from "./draft.ts";

type Labels = Partial<Record<string, string>>;

const textOf = (value: EntryValue) => String(value ?? "");

export function Part({
  title,
  hint,
  children,
}: {
  title: string;
  hint?: string;
  children: ComponentChildren;
}) {
  return (
    <section class="stack">
      <h3>{title}</h3>
      {hint && <p class="hint">{hint}</p>}
      {children}
    </section>
  );
}

function Choice({
  section,
  name,
  label,
  labels,
}: {
  section: Section;
  name: string;
  label: string;
  labels: Labels;
}) {
  const choices = Object.entries(labels).map(([value, label = value]) => ({ value, label }));
  const value = textOf(valueIn(section, name) ?? choices[0]?.value);
  return (
    <SelectField
      label={label}
      value={value}
      choices={choices}
      onChange={(chosen) => setValue(section, name, typed(chosen))}
    />
  );
}

export function Text({
  section,
  name,
  label,
  rows,
}: {
  section: Section;
  name: string;
  label: string;
  rows?: number;
}) {
  return (
    <TextField
      label={label}
      rows={rows}
      value={textOf(valueIn(section, name))}
      onChange={(text) => setValue(section, name, text || undefined)}
    />
  );
}

function Removable({
  label,
  onRemove,
  children,
}: {
  label: string;
  onRemove(): void;
  children: ComponentChildren;
}) {
  return (
    <div class="setting">
      {children}
      <IconButton icon="close" label={words.value.removeRule(label)} onClick={onRemove} />
    </div>
  );
}

function Adder({ label, labels, onAdd }: { label: string; labels: Labels; onAdd(name: string): void }) {
  const choices = [
    { value: "", label: words.value.chooseRule },
    ...Object.entries(labels).map(([value, label = value]) => ({ value, label })),
  ];
  return <SelectField label={label} value="" choices={choices} onChange={onAdd} />;
}

const unused = (section: Section, labels: Labels) =>
  Object.fromEntries(Object.entries(labels).filter(([name]) => valueIn(section, name) === undefined));

export function InputPart() {
  const [w, layout, method] = [problemWords.value, valueIn("input", "layout"), valueIn("input", "method")];
  if (!layoutWords.value)
    return (
      <Part title={w.input} hint={w.fixedLayout}>
        {null}
      </Part>
    );
  const until = valueIn("input", "until");
  const setCases = (way: string) => {
    setValue("input", "until", way === "until" ? "0 0" : undefined);
    setValue("input", "cases", way === "until" || way === "one" ? undefined : way);
  };
  const setLayout = (text: string) => {
    setValue("input", "layout", text.split("\n"));
    if (/\b(start|goal)\./.test(text)) setValue("input", "first", valueIn("input", "first") ?? 0);
  };
  return (
    <Part title={w.input} hint={method === undefined ? w.layoutHint : w.argumentsHint}>
      <TextField label={w.layout} rows={4} value={[layout].flat().join("\n")} onChange={setLayout} />
      <div class="columns three">
        {method === undefined ? (
          <SelectField
            label={w.cases}
            value={until === undefined ? textOf(valueIn("input", "cases") ?? "one") : "until"}
            choices={Object.entries(w.caseWays).map(([value, label]) => ({ value, label }))}
            onChange={setCases}
          />
        ) : (
          <TextField
            label={w.method}
            value={textOf(method)}
            onChange={(text) => setValue("input", "method", text)}
          />
        )}
        <Choice
          section="input"
          name="cells"
          label={w.cells}
          labels={method === undefined ? w.rowWays : w.listWays}
        />
        <Choice section="input" name="first" label={w.first} labels={{ 0: "0", 1: "1" }} />
      </div>
      {until !== undefined && (
        <TextField
          label={w.until}
          value={textOf(until)}
          onChange={(text) => setValue("input", "until", text)}
        />
      )}
    </Part>
  );
}

/** `2`, `1-3` or `1+`. */
const spellCount = (count: EntryValue) =>
  Array.isArray(count) ? count.join("-") + (count.length === 1 ? "+" : "") : textOf(count);
function readCount(text: string) {
  const [, least, most] = /^\s*(\d+)\s*(?:\+|-\s*(\d+))\s*$/.exec(text) ?? [];
  return least ? [least, ...(most ? [most] : [])].map(Number) : text ? typed(text) : undefined;
}

export function LegendPart() {
  const [w, rows] = [problemWords.value, rowsOf("legend")];
  if (!layoutWords.value?.includes("grid")) return null;
  const change = (index: number, name: string, value: EntryValue) =>
    setRows("legend", rows.with(index, { name, value }));
  const rename = (index: number, name: string) => {
    const { name: old = "", value } = rows[index] ?? {};
    setRows(
      "counts",
      rowsOf("counts").map((row) => (row.name === old ? { ...row, name } : row)),
    );
    change(index, name, value);
  };
  return (
    <Part title={w.legend} hint={w.legendHint}>
      <div class="legend-rows">
        {rows.map(({ name, value }, index) => {
          const [, meaning = "", number] =
            /^(.*?)(?: (\d*))?$/.exec(textOf(value).replace(/^\d+$/, "price $&")) ?? [];
          const meanings = { ...w.meanings, ...(!(meaning in w.meanings) && { [meaning]: meaning }) };
          const hasNumber = /price|height/.test(meaning);
          return (
            <Removable
              key={index}
              label={name || w.symbol}
              onRemove={() => setRows("legend", rows.toSpliced(index, 1))}
            >
              <div class="columns three">
                <TextField label={w.symbol} value={name} onChange={(text) => rename(index, text.trim())} />
                <SelectField
                  label={w.meaning}
                  value={meaning}
                  choices={Object.entries(meanings).map(([value, label]) => ({ value, label }))}
                  onChange={(chosen) => change(index, name, chosen)}
                />
                {hasNumber ? (
                  <TextField
                    label={w.worth}
                    value={number ?? ""}
                    placeholder={w.ownDigits}
                    onChange={(text) => change(index, name, `${meaning} ${text.replace(/\D/g, "")}`.trim())}
                  />
                ) : (
                  <TextField
                    label={w.howMany}
                    value={spellCount(valueIn("counts", name))}
                    placeholder={{ start: "1", goal: "1", ends: "2" }[meaning] ?? "0+"}
                    onChange={(text) => setValue("counts", name, readCount(text))}
                  />
                )}
              </div>
            </Removable>
          );
        })}
      </div>
      <Button onClick={() => setRows("legend", [...rows, { name: "", value: "wall" }])}>{w.addSymbol}</Button>
    </Part>
  );
}

/** Each field of `[rules]` but `minimize`, with its label, its choices if it has some, and a value to start from. */
function ruleFields() {
  const [w, own] = [words.value, problemWords.value];
  const amount = (label: string) => ({ label, usual: ownNumbers.value.at(-1) ?? 1 });
  const choice = (label: string, labels: Labels, usual = Object.keys(labels)[0]) => ({
    label,
    labels,
    usual,
  });
  const fields: Record<string, { label: string; labels?: Labels; usual: EntryValue }> = {
    from: choice(own.from, own.corners),
    to: choice(own.to, own.corners, "bottom-right"),
    maxSteps: amount(w.limits.steps),
    maxTurns: amount(w.limits.turns),
    maxDoors: amount(own.maxDoors),
    turnCost: amount(w.turnCost),
    doorCost: amount(w.doorCost),
    heading: choice(w.heading, Object.fromEntries(HEADINGS.map((way) => [way, w.directions[way]]))),
  };
  for (const [rule, shape] of names().settings) {
    const { label, choices = {} } = w.rules[rule];
    if (shape.kind === "choice") fields[rule] = choice(label, choices, shape.names[Number(shape.hasDefault)]);
    else if (shape.kind === "whole") fields[rule] = amount(label);
    else
      fields[rule] =
        shape.kind === "span" ? { label: own.runs, usual: [1, 3] } : { label: own.moves, usual: "knight" };
  }
  return fields;
}

export function RulesPart() {
  const [w, fields, order] = [
    words.value,
    ruleFields(),
    [valueIn("rules", "minimize") ?? []].flat().map(textOf),
  ];
  const measures = names().measures.map((value): { value: string; label: string } => ({
    value,
    label: w.measures[value] ?? value,
  }));
  const setOrder = (first = "", second = "") =>
    setValue("rules", "minimize", [...new Set([first, second].filter(Boolean))]);
  const read = (name: string, text: string) => {
    const [, shape] = names().settings.find(([rule]) => rule === (name as Rule)) ?? [];
    return shape && shape.kind !== "whole" ? (parseSetting(shape, text) as EntryValue) : typed(text);
  };
  const labels = Object.fromEntries(Object.entries(fields).map(([name, { label }]) => [name, label]));
  return (
    <Part title={problemWords.value.rules} hint={layoutWords.value && problemWords.value.rulesHint}>
      <div class="columns">
        <SelectField
          label={w.order[0] as string}
          value={order[0] ?? ""}
          choices={measures}
          onChange={(first) => setOrder(first, order[1])}
        />
        <SelectField
          label={w.order[1] as string}
          value={order[1] ?? ""}
          choices={[{ value: "", label: w.none }, ...measures]}
          onChange={(second) => setOrder(order[0], second)}
        />
        {rowsOf("rules")
          .filter(({ name }) => name !== "minimize")
          .map(({ name, value }) => {
            const { label = name, labels } = fields[name] ?? {};
            return (
              <Removable key={name} label={label} onRemove={() => setValue("rules", name, undefined)}>
                {labels ? (
                  <Choice section="rules" name={name} label={label} labels={labels} />
                ) : (
                  <TextField
                    label={label}
                    value={spellSetting(value as never)}
                    onChange={(text) => setValue("rules", name, read(name, text))}
                  />
                )}
              </Removable>
            );
          })}
        {layoutWords.value && (
          <Adder
            label={w.addRule}
            labels={unused("rules", labels)}
            onAdd={(name) => setValue("rules", name, fields[name]?.usual)}
          />
        )}
      </div>
    </Part>
  );
}

function Range({ name }: { name: string }) {
  const [w, value] = [words.value, valueIn("limits", name)];
  const [least, most] = Array.isArray(value) ? value : [value, value];
  const label = problemWords.value.limitNames[name] ?? name;
  const set = (least: EntryValue, most: EntryValue) =>
    setValue(
      "limits",
      name,
      textOf(least) + textOf(most) ? [textOf(least) ? least : 1, ...(textOf(most) ? [most] : [])] : undefined,
    );
  return (
    <>
      <TextField label={w.leastOf(label)} value={textOf(least)} onChange={(text) => set(typed(text), most)} />
      <TextField label={w.mostOf(label)} value={textOf(most)} onChange={(text) => set(least, typed(text))} />
    </>
  );
}

export function LimitsPart() {
  const [w, promises] = [problemWords.value, [valueIn("limits", "promises") ?? []].flat()];
  const has = (word: string) => layoutWords.value?.includes(word);
  const hasCases = (valueIn("input", "cases") ?? "one") !== "one" || valueIn("input", "until") !== undefined;
  const isSquare = has("side") || valueIn("limits", "side") !== undefined;
  const needed = [
    hasCases && "cases",
    has("floors") && "floors",
    ...(isSquare ? ["side"] : ["rows", "columns"]),
    ...ownNumbers.value,
  ];
  const given = rowsOf("limits")
    .map(({ name }) => name)
    .filter((name) => name in w.limitNames || !layoutWords.value);
  const promise = (name: string, isMade: boolean) => {
    const others = promises.filter((other) => other !== name);
    setValue("limits", "promises", isMade ? [...others, name] : others.length ? others : undefined);
  };
  return (
    <Part title={w.limits} hint={w.limitsHint}>
      <div class="columns four">
        {[...new Set([...needed, ...given])].map((name) => name && <Range key={name} name={name} />)}
      </div>
      <div class="columns promises">
        {Object.entries(w.promises).map(([name, label]) => (
          <CheckField
            key={name}
            label={label}
            checked={promises.includes(name)}
            onChange={(isMade) => promise(name, isMade)}
          />
        ))}
      </div>
    </Part>
  );
}

const USUAL_OUTPUT: Record<string, EntryValue> = {
  cell: "({row}, {column})",
  step: "({from.row},{from.column})->({row},{column})",
  letters: "URDL",
  routes: "any",
  unreached: -1,
  paysStart: true,
};

export function OutputPart() {
  const w = problemWords.value;
  const labels: Labels = w.outputFields;
  return (
    <Part title={w.output} hint={w.outputHint}>
      <div class="columns">
        <Text section="output" name="found" label={w.found} rows={2} />
        <Text section="output" name="none" label={w.none} rows={2} />
        {rowsOf("output")
          .filter(({ name }) => name !== "found" && name !== "none")
          .map(({ name, value }) => (
            <Removable
              key={name}
              label={labels[name] ?? name}
              onRemove={() => setValue("output", name, undefined)}
            >
              {name === "routes" ? (
                <Choice section="output" name={name} label={w.outputFields.routes} labels={w.routeWays} />
              ) : typeof value === "boolean" ? (
                <CheckField
                  label={labels[name] ?? name}
                  checked={value}
                  onChange={(isOn) => setValue("output", name, isOn)}
                />
              ) : (
                <TextField
                  label={labels[name] ?? name}
                  value={textOf(value)}
                  onChange={(text) => setValue("output", name, name === "unreached" ? typed(text) : text)}
                />
              )}
            </Removable>
          ))}
        <Adder
          label={w.addOutput}
          labels={unused("output", labels)}
          onAdd={(name) => setValue("output", name, USUAL_OUTPUT[name])}
        />
      </div>
    </Part>
  );
}
