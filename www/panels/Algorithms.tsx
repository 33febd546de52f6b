import { batch } from "@preact/signals";
import type { Algorithm, Heuristic } from "#core";
import { Button, NumberField, SelectField } from "../controls/fields.tsx";
import { FAILURES, openExample } from "../examples/index.ts";
import { chooseAlgorithm, currentFits } from "../state/algorithms.ts";
import { question } from "../state/document.ts";
import { ask } from "../state/editing.ts";
import { lessons } from "../state/later-words.ts";
import { dialog } from "../state/messages.ts";
import { words } from "../state/preferences.ts";
import { lanes, rival, solve } from "../state/solving.ts";

export function Algorithms() {
  const [w, asked, fits] = [words.value, question.value, currentFits()];
  const chosen = asked.algorithm ?? "auto";
  const ran = lanes[0].result.value?.algorithm ?? chosen;
  const choices = fits.map(({ algorithm, grade, misfit }) => ({
    value: algorithm,
    label: [algorithm, misfit ? w.misfits[misfit] : grade && w.grade(grade)].filter(Boolean).join(" · "),
    group: misfit ? w.notFitting : w.fitting,
    disabled: misfit !== undefined,
  }));
  const failure = FAILURES[chosen];
  const chooseRival = (algorithm: Algorithm | undefined) =>
    batch(() => {
      rival.value = algorithm;
      solve();
    });
  return (
    <>
      <SelectField label={w.algorithm} value={chosen} choices={choices} onChange={chooseAlgorithm} />
      {[...new Set([chosen, ran])].map((algorithm) => (
        <p key={algorithm} class="about">
          <strong>{algorithm}</strong> {lessons.value.algorithms[algorithm][0]}{" "}
          <span class="hint">{lessons.value.algorithms[algorithm][1]}</span>
        </p>
      ))}
      {(chosen === "astar" || chosen === "greedy") && (
        <div class="columns">
          <SelectField<Heuristic | undefined>
            label={w.heuristic}
            value={asked.heuristic}
            choices={[
              { value: undefined, label: w.tightest },
              ...Object.entries(w.heuristics).map(([value, label]) => ({ value: value as Heuristic, label })),
            ]}
            onChange={(heuristic) => ask({ heuristic: heuristic ?? null })}
          />
          <NumberField
            label={w.weight}
            value={asked.weight}
            most={100}
            step={0.1}
            onChange={(weight, isTypingOn) => ask({ weight }, isTypingOn)}
          />
        </div>
      )}
      {failure && <Button onClick={() => openExample(failure)}>{w.showFailure}</Button>}
      <SelectField<Algorithm | undefined>
        label={w.rival}
        value={rival.value}
        choices={[
          { value: undefined, label: w.none },
          ...choices.filter(({ disabled }) => !disabled).map(({ value, label }) => ({ value, label })),
        ]}
        onChange={chooseRival}
      />
      <Button
        onClick={() => {
          dialog.value = "compare";
        }}
      >
        {w.compareAll}
      </Button>
    </>
  );
}
