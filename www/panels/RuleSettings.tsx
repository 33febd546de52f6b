// Shows a form control for each active rule, and a menu for adding the other rules.

import { useSignal } from "@preact/signals";
import { names, type Rule, type RuleSetting, type Shape } from "#page";
import { parseSetting, spellSetting } from "../../js/common/settings.ts";
import { NumberField, SelectField } from "../controls/fields.tsx";
import { IconButton } from "../controls/Icon.tsx";
import { outline, question } from "../state/document.ts";
import { ask } from "../state/editing.ts";
import { describeFailure } from "../state/messages.ts";
import { words } from "../state/preferences.ts";

const USUAL_SPAN = [1, 3];
const USUAL_TABLE = [
  [1, 0, 1],
  [0, 1, 1],
  [-1, 0, 1],
  [0, -1, 1],
  [2, 0, 3],
];
const MAX_SPAN = 4096;

function usual(shape: Shape): RuleSetting {
  if (shape.kind === "whole") return shape.usual;
  if (shape.kind === "span") return USUAL_SPAN;
  return shape.names[shape.kind === "choice" && shape.hasDefault ? 1 : 0] ?? "";
}

interface Props {
  rule: Rule;
  shape: Shape;
  setting: RuleSetting | undefined;
  set(setting: RuleSetting | null, isTypingOn?: boolean): void;
}

function Fields({ rule, shape, setting, set }: Props) {
  const w = words.value;
  const { label, choices = {} } = w.rules[rule];
  if (shape.kind === "whole") {
    const change = (value: number | undefined, isTypingOn: boolean) => set(value ?? null, isTypingOn);
    return (
      <NumberField
        label={label}
        value={setting as number}
        min={shape.least}
        max={shape.most}
        onChange={change}
      />
    );
  }
  if (shape.kind === "span") {
    const [least = 1, most] = setting as number[];
    const span = (least = 1, most?: number) =>
      most === undefined ? [least] : [least, Math.max(least, most)];
    return (
      <div class="columns">
        <NumberField
          label={w.leastOf(label)}
          value={least}
          min={1}
          max={MAX_SPAN}
          onChange={(value, on) => set(span(value, most), on)}
        />
        <NumberField
          label={w.mostOf(label)}
          value={most}
          min={least}
          max={MAX_SPAN}
          blank="∞"
          onChange={(value, on) => set(span(least, value), on)}
        />
      </div>
    );
  }
  const isTable = Array.isArray(setting);
  const options = [...shape.names, ...(shape.kind === "jumps" ? ["table"] : [])];
  return (
    <div class="stack">
      <SelectField
        label={label}
        value={isTable ? "table" : String(setting ?? shape.names[0])}
        choices={options.map((value) => ({ value, label: choices[value] ?? value }))}
        onChange={(name) => set(name === "table" ? USUAL_TABLE : name)}
      />
      {isTable && (
        <label class="field">
          <span>{w.jumpTable}</span>
          <input
            key={spellSetting(setting)}
            type="text"
            spellcheck={false}
            defaultValue={spellSetting(setting)}
            onChange={({ currentTarget }) => set(parseSetting(shape, currentTarget.value))}
          />
        </label>
      )}
    </div>
  );
}

function Setting({ rule, shape }: { rule: Rule; shape: Shape }) {
  const [w, setting, refusal] = [words.value, question.value[rule], useSignal<unknown>(undefined)];
  const set: Props["set"] = (value, isTypingOn) => {
    refusal.value = undefined;
    try {
      // The corners rule turned diagonal moves on, so removing it turns them off.
      ask({ [rule]: value, ...(rule === "corners" && value === null && { diagonal: false }) }, isTypingOn);
    } catch (thrown) {
      refusal.value = thrown;
    }
  };
  return (
    <div>
      <div class="setting">
        <Fields {...{ rule, shape, setting, set }} />
        <IconButton
          icon="close"
          label={w.removeRule(w.rules[rule].label)}
          disabled={setting === undefined}
          onClick={() => set(null)}
        />
      </div>
      {refusal.value !== undefined && <p class="bad">{describeFailure(refusal.value)}</p>}
    </div>
  );
}

export function RuleSettings() {
  const [w, { settings }] = [words.value, names()];
  const isShown = ([rule]: [Rule, Shape]) =>
    question.value[rule] !== undefined || outline.value.rules.includes(rule);
  const add = (chosen: Rule | undefined) => {
    for (const [rule, shape] of settings) if (rule === chosen) ask({ [rule]: usual(shape) });
  };
  return (
    <>
      {settings.filter(isShown).map(([rule, shape]) => (
        <Setting key={rule} rule={rule} shape={shape} />
      ))}
      <SelectField<Rule | undefined>
        label={w.addRule}
        value={undefined}
        choices={[
          { value: undefined, label: w.chooseRule },
          ...settings
            .filter((one) => !isShown(one))
            .map(([value]) => ({ value, label: w.rules[value].label })),
        ]}
        onChange={add}
      />
    </>
  );
}
