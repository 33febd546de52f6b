// The panel section that chooses an algorithm, its heuristic, and a second algorithm to compare with.

import { batch } from "@preact/signals";
import { type Algorithm, defaultHeuristic, type Heuristic } from "#page";
import { Button, NumberField, SelectField } from "../controls/fields.tsx";
import { COUNTEREXAMPLES, openExample } from "../examples/index.ts";
import { algorithmSupport, chooseAlgorithm, takesHeuristic } from "../state/algorithms.ts";
import { active, findsRegions, question, revision } from "../state/document.ts";
import { editQuestion } from "../state/editing.ts";
import { dialog } from "../state/messages.ts";
import { comparison, panes, type Strategy } from "../state/panes.ts";
import { words } from "../state/preferences.ts";
import { solve } from "../state/solving.ts";

interface HeuristicFieldsProps {
  strategy: Strategy;
  /** Added to the labels, to distinguish the second search's fields from the first's. */
  suffix?: string;
  onChange(strategy: Strategy, isSameEdit?: boolean): void;
}

function HeuristicFields({ strategy, suffix = "", onChange }: HeuristicFieldsProps) {
  const w = words.value;
  if (!takesHeuristic(strategy.algorithm)) return null;
  void revision.value;
  const byDefault = defaultHeuristic(active.puzzle);
  return (
    <div class="columns heuristic">
      <SelectField<Heuristic | undefined>
        label={w.heuristic + suffix}
        value={strategy.heuristic}
        choices={[
          { value: undefined, label: w.tightest(byDefault && w.heuristics[byDefault]) },
          ...Object.entries(w.heuristics).map(([value, label]) => ({ value: value as Heuristic, label })),
        ]}
        onChange={(heuristic) => onChange({ ...strategy, heuristic })}
      />
      <NumberField
        label={w.weight + suffix}
        value={strategy.weight}
        max={100}
        step={0.1}
        onChange={(weight = 1, isSameEdit) => onChange({ ...strategy, weight }, isSameEdit)}
      />
    </div>
  );
}

function chooseComparison(strategy: Strategy | undefined) {
  batch(() => {
    comparison.value = strategy;
    solve();
  });
}

/** What an algorithm does for the current question, and its complexity. */
function about(algorithm: Algorithm) {
  const { lessons, regions } = words.value;
  if (!findsRegions.value) return lessons.algorithms[algorithm];
  return [algorithm === "auto" ? regions.auto : regions.fills[algorithm === "dfs" ? "dfs" : "bfs"], "O(n)"];
}

export function Algorithms() {
  const w = words.value;
  const asked = question.value;
  const support = algorithmSupport();
  const chosen = asked.algorithm ?? "auto";
  // It differs from the chosen one when that is "auto", or passes the question to another algorithm.
  const ran = panes[0].result.value?.algorithm ?? chosen;
  const choices = support.map(({ algorithm, grade, unsupported }) => ({
    value: algorithm,
    label: [
      w.algorithmName(algorithm),
      unsupported ? w.unsupportedReasons[unsupported] : grade && w.grade(grade),
    ]
      .filter(Boolean)
      .join(" · "),
    group: unsupported ? w.notFitting : w.fitting,
    disabled: unsupported !== undefined,
  }));
  /** For a flawed algorithm, an example maze on which it fails. */
  const counterexample = COUNTEREXAMPLES[chosen];
  return (
    <>
      <SelectField label={w.algorithm} value={chosen} choices={choices} onChange={chooseAlgorithm} />
      {[...new Set([chosen, ran])].map((algorithm) => (
        <p key={algorithm} class="about">
          <strong>{w.algorithmName(algorithm)}</strong> {about(algorithm)[0]}{" "}
          <span class="hint">{about(algorithm)[1]}</span>
        </p>
      ))}
      <HeuristicFields
        strategy={{ algorithm: chosen, heuristic: asked.heuristic, weight: asked.weight ?? 1 }}
        onChange={({ heuristic, weight }, isSameEdit) =>
          editQuestion({ heuristic: heuristic ?? null, weight }, isSameEdit)
        }
      />
      {counterexample && <Button onClick={() => openExample(counterexample)}>{w.showFailure}</Button>}
      <SelectField<Algorithm | undefined>
        label={w.comparison}
        value={comparison.value?.algorithm}
        choices={[
          { value: undefined, label: w.none },
          ...choices.filter(({ disabled }) => !disabled).map(({ value, label }) => ({ value, label })),
        ]}
        onChange={(algorithm) =>
          chooseComparison(algorithm && { algorithm, heuristic: undefined, weight: 1 })
        }
      />
      {comparison.value && (
        <HeuristicFields
          strategy={comparison.value}
          suffix={words.value.study.ofSecond}
          onChange={chooseComparison}
        />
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
