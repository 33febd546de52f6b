// A labelled text input or text area.

import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  label: string;
  value: string;
  /** Makes it a multi-line text area. */
  rows?: number;
  placeholder?: string;
  onChange(text: string): void;
}

/** While the field has focus it keeps the text as typed, even if `value` comes back reformatted. */
export function TextField({ label, value, rows, placeholder, onChange }: Props) {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const show = () => {
    if (field.current && field.current !== document.activeElement) field.current.value = value;
  };
  useLayoutEffect(show);
  const shared = {
    ref: field,
    placeholder,
    spellcheck: false,
    autocapitalize: "off" as const,
    onInput: () => onChange(field.current?.value ?? ""),
    onBlur: show,
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either control is inside it
    <label class="field">
      <span>{label}</span>
      {rows ? <textarea rows={rows} {...shared} /> : <input type="text" {...shared} />}
    </label>
  );
}
