// A menu of programming languages, whose first choice is the one that was recognised in the source.

import type { Language } from "#tools";
import { LANGUAGES } from "../../js/runner/languages.ts";
import { words } from "../state/preferences.ts";
import { SelectField } from "./fields.tsx";

interface Props {
  label: string;
  chosen: Language | undefined;
  found: Language | undefined;
  onChange(language: Language | undefined): void;
}

export function LanguageField({ label, chosen, found, onChange }: Props) {
  const languages = Object.entries(LANGUAGES).map(([value, { label }]) => ({
    value: value as Language,
    label,
  }));
  const choices = [
    { value: undefined, label: words.value.problems.foundLanguage(found && LANGUAGES[found].label) },
    ...languages.sort((one, other) => one.label.localeCompare(other.label)),
  ];
  return <SelectField label={label} value={chosen} choices={choices} onChange={onChange} />;
}
