// Picking among the cases of a judge's input, or the scenarios of a map.

import { batch, useSignal } from "@preact/signals";
import { NumberField } from "../controls/fields.tsx";
import { keepNow } from "../state/keeping.ts";
import { message } from "../state/messages.ts";
import { words } from "../state/preferences.ts";
import { ask, outline, sheet, showCase } from "../state/sheet.ts";
import { solve } from "../state/solving.ts";

export function Cases() {
  const [w, { cases, current }] = [words.value, sheet.value];
  if (!cases.length) return null;
  const choose = (index: number) => {
    keepNow();
    batch(() => {
      message.value = undefined;
      showCase(index);
      solve();
    });
  };
  return (
    <fieldset class="cases" aria-label={w.cases}>
      {cases.map(({ verdict, failure }, index) => (
        <button
          key={failure?.number ?? index}
          type="button"
          aria-pressed={index === current}
          onClick={() => choose(index)}
        >
          <span>{w.caseNumber(failure?.number ?? index + 1)}</span> <samp>{verdict ?? "?"}</samp>
        </button>
      ))}
    </fieldset>
  );
}

export function Scenarios() {
  const [w, { scenarios }] = [words.value, sheet.value];
  const chosen = useSignal<number | undefined>(undefined);
  if (!scenarios) return null;
  const startsHere = (index = -1) => scenarios[index]?.from.join() === outline.value.start?.join();
  const index = startsHere(chosen.value)
    ? (chosen.value ?? 0)
    : scenarios.findIndex((_, index) => startsHere(index));
  const choose = (number = 1) =>
    batch(() => {
      chosen.value = number - 1;
      ask({ from: scenarios[number - 1]?.from, to: scenarios[number - 1]?.to });
      solve();
    });
  return (
    <div class="stack">
      <NumberField
        label={w.scenario(scenarios.length)}
        value={index + 1 || undefined}
        least={1}
        most={scenarios.length}
        onChange={choose}
      />
      {scenarios[index] && <p class="hint">{w.publishedCost(w.number(scenarios[index].cost))}</p>}
    </div>
  );
}
