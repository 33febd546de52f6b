// The problem that is being checked: its title, what it asks, its limits and a link to its judge.

import type { NamedRange, ProblemData, RangeEnd } from "#tools";
import { ProblemChooser } from "../problems/ProblemList.tsx";
import { showError } from "../state/messages.ts";
import { switchProblem } from "./opening.ts";
import { words } from "./words.ts";

const nameOf = (name: string) => words.value.workspace.sizeNames[name] ?? name;

function formatEnd({ name, plus }: RangeEnd) {
  if (!name) return words.value.number(plus);
  return `${nameOf(name)}${plus ? ` ${plus > 0 ? "+" : "−"} ${Math.abs(plus)}` : ""}`;
}

/** Numbers with the same range share it, as in "1 ≤ rows, columns ≤ 100". */
function describeRanges(ranges: NamedRange[]) {
  const groups = new Map<string, NamedRange[]>();
  // A coordinate, such as `start.row`, lies in the grid, which goes without saying.
  for (const range of ranges.filter(({ name, choices }) => !name.includes(".") && !choices.length)) {
    const key = JSON.stringify([range.min, range.max]);
    groups.set(key, [...(groups.get(key) ?? []), range]);
  }
  return [...groups.values()].map((group) => {
    const { min, max } = group[0] as NamedRange;
    const names = group.map(({ name }) => nameOf(name)).join(", ");
    if (max && formatEnd(max) === formatEnd(min)) return `${names} = ${formatEnd(min)}`;
    return `${formatEnd(min)} ≤ ${names}${max ? ` ≤ ${formatEnd(max)}` : ""}`;
  });
}

function Limits({ problem }: { problem: ProblemData }) {
  const w = words.value;
  // A problem may come in a link, so its address must not be one that runs a script.
  const url = problem.statement.url?.match(/^https?:\/\/.*/)?.[0];
  const { resources } = problem;
  const limits = [
    ...describeRanges(problem.input.ranges),
    ...(resources ? [w.workspace.resources(...resources)] : []),
  ];
  return (
    <ul class="limits" aria-label={w.workspace.limits}>
      {limits.map((limit) => (
        <li key={limit}>{limit}</li>
      ))}
      {url && (
        <li>
          <a href={url} target="_blank" rel="noreferrer">
            {w.problems.atJudge(
              problem.name ? w.problems.judgeName(problem.judge) : (URL.parse(url)?.hostname ?? url),
            )}
          </a>
        </li>
      )}
    </ul>
  );
}

export function ProblemHeader({ problem }: { problem: ProblemData | undefined }) {
  const w = words.value.problems;
  const summary = problem && w.summaryOf(problem);
  return (
    <section class="problem-header" aria-label={w.problem}>
      <ProblemChooser
        key={problem?.id}
        label={w.problem}
        none=""
        isMenu
        chosen={problem?.id}
        onChoose={({ id }) => switchProblem(id, true).catch(showError)}
      />
      {problem && <Limits problem={problem} />}
      {summary && <p class="statement">{summary}</p>}
    </section>
  );
}
