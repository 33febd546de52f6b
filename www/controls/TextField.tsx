import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  label: string;
  value: string;
  /** Makes it a box of several lines. */
  rows?: number;
  placeholder?: string;
  onChange(text: string): void;
}

/** While it has the focus its text stays as typed, however the value comes back spelt. */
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
