// Shows an algorithm's pseudocode in the inspector.

import type { Algorithm, StepView } from "#page";
import { pseudocode as en } from "../../js/common/words/en/pseudocode.ts";
import { pseudocode as zh } from "../../js/common/words/zh/pseudocode.ts";
import { findsRegions } from "../state/document.ts";
import { words } from "../state/preferences.ts";

interface Props {
  algorithm: Algorithm;
  /** The latest expansion (a pop) and the events since then. Before the first pop, these queue the starts. */
  events: StepView[];
  isFound: boolean;
  /** False if the search finds the distance to every cell. */
  hasGoal: boolean;
}

function linesOf(algorithm: Algorithm, hasGoal: boolean) {
  const { searches, fills, everyDistance } = words.value.language === "zh" ? zh : en;
  const fill = fills[algorithm === "dfs" ? "dfs" : "bfs"];
  const code = findsRegions.value ? fill : algorithm === "auto" ? "" : searches[algorithm];
  const lines = [...code.matchAll(/(\w*)\|(.*)/g)].map(([, tags = "", text = ""]) => ({
    // A line that only tested for the goal must not be highlighted at the end.
    tags: hasGoal || text.startsWith("return") ? tags : tags.replace("g", ""),
    text: text.replace(/«(.*)»/, hasGoal ? "$1" : ""),
  }));
  const ending = lines.some(({ tags }) => tags.includes("g")) ? [] : [{ tags: "g", text: everyDistance }];
  return [...lines.filter(({ text }) => text.trim()), ...ending];
}

/** The tag for an event of the search. An algorithm with no "o" line uses its "d" line instead. */
function tagOf({ action, why }: StepView, lines: { tags: string }[]) {
  const isOverLimit =
    action === "dropped" && why === "overLimit" && lines.some(({ tags }) => tags.includes("o"));
  return isOverLimit ? "o" : { queued: "q", passed: "p", expanded: "e", dropped: "d", skipped: "k" }[action];
}

/** Highlights the line of the latest event, and more faintly the other lines of the same expansion. */
export function Pseudocode({ algorithm, events, isFound, hasGoal }: Props) {
  const lines = linesOf(algorithm, hasGoal);
  const hasExpanded = events[0]?.action === "expanded";
  // A flood fill starts again for each region.
  const isStart = ({ action, state }: StepView) =>
    !hasExpanded || (findsRegions.value && action === "queued" && state.steps === 0);
  // A line's tags say which events it stands for: "s" is the start, and "g" is finding the goal.
  const ran = events.map((event) =>
    lines.find(({ tags }) => tags.includes(isStart(event) ? "s" : tagOf(event, lines))),
  );
  const current = isFound ? lines.find(({ tags }) => tags.includes("g")) : ran.at(-1);
  return (
    <ol class="pseudocode" aria-label={words.value.study.pseudocode(words.value.algorithmName(algorithm))}>
      {lines.map((line) => (
        <li
          key={line.text}
          class={ran.includes(line) ? "ran" : undefined}
          aria-current={line === current ? "step" : undefined}
        >
          {line.text}
        </li>
      ))}
    </ol>
  );
}
