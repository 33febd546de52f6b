// Labelled form controls.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../state/preferences.ts";

interface NumberProps {
  label: string;
  value: number | undefined;
  least?: number;
  most: number;
  step?: number;
  /** What an empty field stands for. Without it, the field must hold a number. */
  blank?: string;
  /** `isTypingOn` if it only adds to the last value typed, or takes from it. */
  onChange(value: number | undefined, isTypingOn: boolean): void;
}

/** Reports each valid value as it is typed. Any other is marked, explained on leaving, and not used. */
export function NumberField({ label, value, least = 0, most, step = 1, blank, onChange }: NumberProps) {
  const input = useRef<HTMLInputElement>(null);
  const typed = (field: HTMLInputElement) => (field.value === "" ? undefined : field.valueAsNumber);
  const last = useRef<string | undefined>(undefined);
  const report = (field: HTMLInputElement) => {
    const [before, text] = [last.current, field.value];
    last.current = text;
    onChange(typed(field), before !== undefined && (text.startsWith(before) || before.startsWith(text)));
  };
  // The browser's own message is in the browser's language.
  const check = (field: HTMLInputElement) => {
    field.setCustomValidity("");
    if (field.validity.valid) return true;
    field.setCustomValidity(
      words.value.numberWanted(words.value.number(least), words.value.number(most), step),
    );
  };
  // Only a value from elsewhere rewrites the text, so that typing is never disturbed.
  useLayoutEffect(() => {
    if (!input.current || typed(input.current) === value) return;
    input.current.value = String(value ?? "");
    input.current.setCustomValidity("");
  }, [value]);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        ref={input}
        type="number"
        min={least}
        max={most}
        step={step}
        placeholder={blank}
        required={blank === undefined}
        onInput={({ currentTarget }) => check(currentTarget) && report(currentTarget)}
        onBlur={() => {
          last.current = undefined;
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
  onChange(value: Value): void;
}

export function SelectField<Value extends string | number | undefined>({
  label,
  value,
  choices,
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
  least?: number;
  most: number;
  unit?: string;
  onChange(value: number): void;
}

export function SliderField({ label, value, least = 0, most, unit = "", onChange }: SliderProps) {
  return (
    <label class="field">
      <span>{`${label}: ${value}${unit}`}</span>
      <input
        type="range"
        aria-label={label}
        min={least}
        max={most}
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
