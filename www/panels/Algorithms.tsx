// The panel section that chooses an algorithm, its heuristic, and a second algorithm to compare with.

import { batch } from "@preact/signals";
import type { Algorithm, Heuristic } from "#page";
import { Button, NumberField, SelectField } from "../controls/fields.tsx";
import { FAILURES, openExample } from "../examples/index.ts";
import { chooseAlgorithm, currentFits, takesHeuristic } from "../state/algorithms.ts";
import { question } from "../state/document.ts";
import { ask } from "../state/editing.ts";
import { lanes, rival, type Strategy } from "../state/lanes.ts";
import { dialog } from "../state/messages.ts";
import { words } from "../state/preferences.ts";
import { solve } from "../state/solving.ts";

interface EstimatingProps {
  strategy: Strategy;
  /** Added to the labels, to distinguish the second search's fields from the first's. */
  suffix?: string;
  onChange(strategy: Strategy, isTypingOn?: boolean): void;
}

function Estimating({ strategy, suffix = "", onChange }: EstimatingProps) {
  const w = words.value;
  if (!takesHeuristic(strategy.algorithm)) return null;
  return (
    <div class="columns">
      <SelectField<Heuristic | undefined>
        label={w.heuristic + suffix}
        value={strategy.heuristic}
        choices={[
          { value: undefined, label: w.tightest },
          ...Object.entries(w.heuristics).map(([value, label]) => ({ value: value as Heuristic, label })),
        ]}
        onChange={(heuristic) => onChange({ ...strategy, heuristic })}
      />
      <NumberField
        label={w.weight + suffix}
        value={strategy.weight}
        most={100}
        step={0.1}
        onChange={(weight = 1, isTypingOn) => onChange({ ...strategy, weight }, isTypingOn)}
      />
    </div>
  );
}

function chooseRival(strategy: Strategy | undefined) {
  batch(() => {
    rival.value = strategy;
    solve();
  });
}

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
  return (
    <>
      <SelectField label={w.algorithm} value={chosen} choices={choices} onChange={chooseAlgorithm} />
      {[...new Set([chosen, ran])].map((algorithm) => (
        <p key={algorithm} class="about">
          <strong>{algorithm}</strong> {words.value.lessons.algorithms[algorithm][0]}{" "}
          <span class="hint">{words.value.lessons.algorithms[algorithm][1]}</span>
        </p>
      ))}
      <Estimating
        strategy={{ algorithm: chosen, heuristic: asked.heuristic, weight: asked.weight ?? 1 }}
        onChange={({ heuristic, weight }, isTypingOn) =>
          ask({ heuristic: heuristic ?? null, weight }, isTypingOn)
        }
      />
      {failure && <Button onClick={() => openExample(failure)}>{w.showFailure}</Button>}
      <SelectField<Algorithm | undefined>
        label={w.rival}
        value={rival.value?.algorithm}
        choices={[
          { value: undefined, label: w.none },
          ...choices.filter(({ disabled }) => !disabled).map(({ value, label }) => ({ value, label })),
        ]}
        onChange={(algorithm) => chooseRival(algorithm && { algorithm, heuristic: undefined, weight: 1 })}
      />
      {rival.value && (
        <Estimating strategy={rival.value} suffix={words.value.study.ofSecond} onChange={chooseRival} />
      )}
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
