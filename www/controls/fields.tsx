// Labelled form controls.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../state/preferences.ts";

interface NumberProps {
  label: string;
  value: number | undefined;
  min?: number;
  max: number;
  step?: number;
  /** The placeholder that says what an empty field means. Without it, a number is required. */
  blank?: string;
  /**
   * `isSameEdit` is true if the user only added or removed characters at the end, so that typing a number is
   * one undo step.
   */
  onChange(value: number | undefined, isSameEdit: boolean): void;
}

/**
 * Reports each valid value as it is typed. An invalid value is marked, and explained when the field loses
 * focus. It also brings back the value from before the edit. Otherwise typing 5000, with a maximum of 4096,
 * would leave the setting at 500.
 */
export function NumberField({ label, value, min = 0, max, step = 1, blank, onChange }: NumberProps) {
  const input = useRef<HTMLInputElement>(null);
  const numberIn = (field: HTMLInputElement) => (field.value === "" ? undefined : field.valueAsNumber);
  /** The value when the field got focus, and the last valid text since then. */
  const typing = useRef<{ before: typeof value; last?: string } | undefined>(undefined);
  const onEdit = (field: HTMLInputElement) => {
    typing.current ??= { before: value };
    const { before, last } = typing.current;
    const text = field.value;
    field.setCustomValidity("");
    if (field.validity.valid) {
      typing.current.last = text;
      onChange(numberIn(field), last !== undefined && (text.startsWith(last) || last.startsWith(text)));
      return;
    }
    // The browser's own message is in the browser's language.
    field.setCustomValidity(words.value.numberWanted(words.value.number(min), words.value.number(max), step));
    if (last !== undefined && text !== "" && value !== before) onChange(before, true);
  };
  // Rewrite the text only when the value was changed from outside, so that typing is not disturbed.
  useLayoutEffect(() => {
    const field = input.current;
    if (!field || numberIn(field) === value) return;
    if (typing.current && typing.current.before === value && !field.validity.valid) return;
    typing.current = undefined;
    field.value = String(value ?? "");
    field.setCustomValidity("");
  }, [value]);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        ref={input}
        type="number"
        min={min}
        max={max}
        step={step}
        placeholder={blank}
        required={blank === undefined}
        onInput={({ currentTarget }) => onEdit(currentTarget)}
        onBlur={() => {
          typing.current = undefined;
        }}
        onChange={({ currentTarget }) => currentTarget.reportValidity()}
      />
    </label>
  );
}

export interface Choice<Value> {
  value: Value;
  label: string;
  group?: string;
  disabled?: boolean;
}

interface SelectProps<Value> {
  label: string;
  value: Value;
  choices: Choice<Value>[];
  /** True if choosing carries out a command, which must not happen while the user only looks through the list. */
  isCommand?: boolean;
  onChange(value: Value): void;
}

/** On a closed menu these keys choose at once. This opens the menu instead, as Safari does by itself. */
function openOnKey(event: KeyboardEvent) {
  const menu = event.currentTarget as HTMLSelectElement;
  const wouldChoose = /^(Arrow.*|Page.*|Home|End|\S)$/.test(event.key) && !event.ctrlKey && !event.metaKey;
  if (!wouldChoose || !menu.showPicker) return;
  event.preventDefault();
  menu.showPicker();
}

export function SelectField<Value extends string | number | undefined>({
  label,
  value,
  choices,
  isCommand,
  onChange,
}: SelectProps<Value>) {
  const options = (group: string | undefined) =>
    choices
      .filter((choice) => choice.group === group)
      .map((choice) => (
        <option key={String(choice.value)} value={choice.value ?? ""} disabled={choice.disabled}>
          {choice.label}
        </option>
      ));
  const choose = (text: string) =>
    onChange(choices.find((choice) => String(choice.value ?? "") === text)?.value as Value);
  return (
    <label class="field">
      <span>{label}</span>
      <select
        aria-label={label}
        value={value ?? ""}
        onKeyDown={isCommand ? openOnKey : undefined}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        {[...new Set(choices.map((choice) => choice.group))].map((group) =>
          group ? (
            <optgroup key={group} label={group}>
              {options(group)}
            </optgroup>
          ) : (
            options(group)
          ),
        )}
      </select>
    </label>
  );
}

export function CheckField({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
}) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

interface SliderProps {
  label: string;
  value: number;
  min?: number;
  max: number;
  unit?: string;
  onChange(value: number): void;
}

export function SliderField({ label, value, min = 0, max, unit = "", onChange }: SliderProps) {
  return (
    <label class="field">
      <span>{`${label}: ${value}${unit}`}</span>
      <input
        type="range"
        aria-label={label}
        min={min}
        max={max}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
    </label>
  );
}

export function Button({
  kind,
  disabled,
  onClick,
  children,
}: {
  kind?: "primary" | "quiet";
  disabled?: boolean;
  onClick(): unknown;
  children: ComponentChildren;
}) {
  return (
    <button type="button" class={kind} disabled={disabled} onClick={() => onClick()}>
      {children}
    </button>
  );
}
