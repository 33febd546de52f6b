// The buttons for the three common questions: fewest steps, fewest turns and fewest doors.

import { batch } from "@preact/signals";
import type { Measure } from "#page";
import { question, selectedTradeoff } from "../state/document.ts";
import { editQuestion } from "../state/editing.ts";
import { words } from "../state/preferences.ts";
import { autoSolve, solve } from "../state/solving.ts";

export const PRESETS = {
  shortest: ["steps"],
  turns: ["turns", "steps"],
  doors: ["doors", "steps"],
} satisfies Record<string, Measure[]>;

export function choosePreset(minimize: Measure[]) {
  batch(() => {
    selectedTradeoff.value = undefined;
    editQuestion({ minimize });
    if (autoSolve.value) solve();
  });
}

export const presetOf = (minimize: Measure[] = []) =>
  Object.values(PRESETS).find((preset) => preset.join() === minimize.join());

export function Presets() {
  const w = words.value;
  return (
    <fieldset class="presets" aria-label={w.question}>
      {Object.entries(PRESETS).map(([name, minimize]) => (
        <label key={name}>
          <input
            type="radio"
            name="preset"
            checked={!selectedTradeoff.value && presetOf(question.value.minimize) === minimize}
            onChange={() => choosePreset(minimize)}
          />
          <span>{w.presets[name as keyof typeof PRESETS]}</span>
        </label>
      ))}
    </fieldset>
  );
}
