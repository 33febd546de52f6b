// Shows a form control for each active rule, such as fuel or knight moves, and a menu for adding the other
// rules.
//
// A rule's *shape* is the type of its setting: a whole number, a span (a range), a choice, or a list of
// jumps.

import { useSignal } from "@preact/signals";
import { names, type Rule, type RuleSetting, type Shape } from "#page";
import { formatSetting, parseSetting } from "../../js/common/settings.ts";
import { NumberField, SelectField } from "../controls/fields.tsx";
import { IconButton } from "../controls/Icon.tsx";
import { outline, question } from "../state/document.ts";
import { editQuestion } from "../state/editing.ts";
import { describeFailure } from "../state/messages.ts";
import { words } from "../state/preferences.ts";

const DEFAULT_SPAN = [1, 3];
/** Each jump is [dx, dy, cost]. */
const DEFAULT_JUMPS = [
  [1, 0, 1],
  [0, 1, 1],
  [-1, 0, 1],
  [0, -1, 1],
  [2, 0, 3],
];
const MAX_SPAN = 4096;

/** The setting of a rule that has just been added. A choice skips its default, which would change nothing. */
function defaultSetting(shape: Shape): RuleSetting {
  if (shape.kind === "whole") return shape.usual;
  if (shape.kind === "span") return DEFAULT_SPAN;
  return shape.names[shape.kind === "choice" && shape.hasDefault ? 1 : 0] ?? "";
}

interface Props {
  rule: Rule;
  shape: Shape;
  setting: RuleSetting | undefined;
  /** `null` removes the rule. */
  set(setting: RuleSetting | null, isSameEdit?: boolean): void;
}

function Fields({ rule, shape, setting, set }: Props) {
  const w = words.value;
  const { label, choices = {} } = w.rules[rule];
  if (shape.kind === "whole") {
    const change = (value: number | undefined, isSameEdit: boolean) => set(value ?? null, isSameEdit);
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
    const [min = 1, max] = setting as number[];
    const span = (min = 1, max?: number) => (max === undefined ? [min] : [min, Math.max(min, max)]);
    return (
      <div class="columns">
        <NumberField
          label={w.leastOf(label)}
          value={min}
          min={1}
          max={MAX_SPAN}
          onChange={(value, isSameEdit) => set(span(value, max), isSameEdit)}
        />
        <NumberField
          label={w.mostOf(label)}
          value={max}
          min={min}
          max={MAX_SPAN}
          blank="∞"
          onChange={(value, isSameEdit) => set(span(min, value), isSameEdit)}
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
        onChange={(name) => set(name === "table" ? DEFAULT_JUMPS : name)}
      />
      {isTable && (
        <label class="field">
          <span>{w.jumpTable}</span>
          <input
            key={formatSetting(setting)}
            type="text"
            spellcheck={false}
            defaultValue={formatSetting(setting)}
            onChange={({ currentTarget }) => set(parseSetting(shape, currentTarget.value))}
          />
        </label>
      )}
    </div>
  );
}

function Setting({ rule, shape }: { rule: Rule; shape: Shape }) {
  const w = words.value;
  const setting = question.value[rule];
  const error = useSignal<unknown>(undefined);
  const set: Props["set"] = (value, isSameEdit) => {
    error.value = undefined;
    try {
      // The corners rule turned diagonal moves on, so removing it turns them off.
      editQuestion(
        { [rule]: value, ...(rule === "corners" && value === null && { diagonal: false }) },
        isSameEdit,
      );
    } catch (thrown) {
      error.value = thrown;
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
      {error.value !== undefined && <p class="bad">{describeFailure(error.value)}</p>}
    </div>
  );
}

export function RuleSettings() {
  const w = words.value;
  const { settings: all, regionRules } = names();
  const settings = all.filter(([rule]) => !regionRules.includes(rule));
  const isShown = ([rule]: [Rule, Shape]) =>
    question.value[rule] !== undefined || outline.value.rules.includes(rule);
  const add = (chosen: Rule | undefined) => {
    for (const [rule, shape] of settings)
      if (rule === chosen) editQuestion({ [rule]: defaultSetting(shape) });
  };
  return (
    <>
      {settings.filter(isShown).map(([rule, shape]) => (
        <Setting key={rule} rule={rule} shape={shape} />
      ))}
      <SelectField<Rule | undefined>
        label={w.addRule}
        isCommand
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
