// The Compare dialog, which runs every applicable algorithm on the maze and lists the results.

import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Algorithm } from "#page";
import { describeAnswer } from "../../js/common/describe.ts";
import { createRunner } from "../engine/modules.ts";
import type { SearchJobs } from "../engine/search-jobs.ts";
import { algorithmSupport, chooseAlgorithm, takesHeuristic, visibleHeuristic } from "../state/algorithms.ts";
import { active, firstMeasure } from "../state/document.ts";
import { dialog, showError } from "../state/messages.ts";
import { words } from "../state/preferences.ts";

type Row = ReturnType<SearchJobs["measure"]>;

function choose(algorithm: Algorithm) {
  dialog.value = undefined;
  chooseAlgorithm(algorithm);
}

/** Returns an empty string for the default heuristic and weight. */
function describeHeuristic() {
  const w = words.value;
  const { heuristic, weight } = visibleHeuristic();
  const parts = [heuristic && w.heuristics[heuristic], weight !== 1 && `${w.weight} ${w.number(weight)}`];
  return parts.map((part) => (part ? ` · ${part}` : "")).join("");
}

export function Compare() {
  const w = words.value;
  const applicable = useMemo(() => algorithmSupport().filter(({ unsupported }) => !unsupported), []);
  const rows = useSignal<Partial<Record<Algorithm, Row>>>({});
  useEffect(() => {
    const runner = createRunner();
    const measureAll = async () => {
      await runner.run("setMaze", active.puzzle.snapshot());
      for (const { algorithm } of applicable) {
        const row = await runner.run("measure", { algorithm, ...visibleHeuristic() });
        rows.value = { ...rows.value, [algorithm]: row };
      }
    };
    measureAll().catch(showError);
    return () => runner.stop();
  }, [applicable, rows]);
  return (
    <div class="scrolls tall">
      <table class="compare">
        <thead>
          <tr>
            {[w.algorithm, w.result, w.expanded, w.revisits, w.largestQueue, w.time].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {applicable.map(({ algorithm, grade }) => {
            const row = rows.value[algorithm];
            // Some algorithms pass a question that they cannot finish to another one.
            const handedOverTo =
              algorithm !== "auto" && row?.answer.algorithm !== algorithm && row?.answer.algorithm;
            // For regions, "auto" runs union-find.
            const hasQueue = !(algorithm === "auto" && row?.answer.regions);
            return (
              <tr key={algorithm}>
                <td>
                  <button type="button" class="plain" onClick={() => choose(algorithm)}>
                    <strong>{w.algorithmName(algorithm)}</strong>
                    <span class="hint">
                      {algorithm === "auto"
                        ? row && w.algorithmName(row.answer.algorithm)
                        : grade && w.grade(grade)}
                      {takesHeuristic(algorithm) && describeHeuristic()}
                    </span>
                  </button>
                </td>
                <td class={row?.missed ? "bad" : undefined}>
                  {row ? describeAnswer(w, row.answer, firstMeasure.value) : "…"}
                </td>
                {handedOverTo ? (
                  <td colSpan={3} class="hint">
                    {words.value.study.handsOver(w.algorithmName(handedOverTo))}
                  </td>
                ) : (
                  (["expanded", "revisits", "largestQueue"] as const).map((name) => (
                    <td key={name} data-label={w[name]}>
                      {row && (hasQueue ? w.number(row.counters[name]) : "–")}
                    </td>
                  ))
                )}
                <td data-label={w.time}>
                  {row && `${w.number(Number(row.milliseconds.toPrecision(2)))} ms`}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
