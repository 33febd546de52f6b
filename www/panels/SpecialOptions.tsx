// The options of the Special tool. It paints a number, or a *mark*: a character that stands for a special
// cell, such as `%` for rubble or `>` for an arrow.

import { type MarkKind, names } from "#page";
import { NumberField, SelectField } from "../controls/fields.tsx";
import { words } from "../state/preferences.ts";
import { allowed, special } from "../state/tools.ts";

const ARROWS: Partial<Record<string, string>> = { "^": "↑", ">": "→", v: "↓", "<": "←" };
const DEFAULT_NUMBER = 10;
const MAX_NUMBER = 1_000_000;

function choose(value: string | number | undefined) {
  special.value = value ?? special.value;
}

export function SpecialOptions() {
  const w = words.value;
  const chosen = special.value;
  const { marks } = names();
  const mark = marks.find(({ characters }) => typeof chosen === "string" && characters.includes(chosen));
  const kinds = allowed.value?.specials ?? [...marks.map(({ kind }) => kind), "number" as const];
  return (
    <>
      <SelectField<MarkKind | "number">
        label={w.cellKind}
        value={mark?.kind ?? "number"}
        choices={kinds.map((value) => ({ value, label: w.marks[value][0] }))}
        onChange={(kind) => choose(marks.find((one) => one.kind === kind)?.characters[0] ?? DEFAULT_NUMBER)}
      />
      {typeof chosen === "number" && (
        <NumberField label={w.marks.number[0]} value={chosen} max={MAX_NUMBER} onChange={choose} />
      )}
      {mark && mark.characters.length > 1 && (
        <fieldset class="swatches" aria-label={w.marks[mark.kind][0]}>
          {[...mark.characters].map((character) => (
            <button
              key={character}
              type="button"
              aria-pressed={character === chosen}
              onClick={() => choose(character)}
            >
              {ARROWS[character] ?? character}
            </button>
          ))}
        </fieldset>
      )}
      <p class="hint">{w.marks[mark?.kind ?? "number"][1]}</p>
    </>
  );
}
