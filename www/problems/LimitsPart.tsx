import type { EntryValue } from "#tools";
import { CheckField } from "../controls/fields.tsx";
import { TextField } from "../controls/TextField.tsx";
import { words } from "../state/preferences.ts";
import { layoutWords, ownNumbers, rowsOf, setValue, typed, valueIn } from "./draft.ts";
import { Part, textOf } from "./parts.tsx";

function Range({ name }: { name: string }) {
  const [w, value] = [words.value, valueIn("limits", name)];
  const [least, most] = Array.isArray(value) ? value : [value, value];
  const label = words.value.problems.limitNames[name] ?? name;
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
  const [w, promises] = [words.value.problems, [valueIn("limits", "promises") ?? []].flat()];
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
