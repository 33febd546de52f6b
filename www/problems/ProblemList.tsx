// The problems by judge, with a search.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { ProblemData } from "#wasm";
import { Button } from "../controls/fields.tsx";
import { problemWords } from "../state/later-words.ts";
import { dialog } from "../state/messages.ts";
import { allProblems, loadProblems } from "../state/problems.ts";

interface Props {
  label: string;
  chosen?: string;
  onChoose(problem: ProblemData): unknown;
}

const bare = (text: string) => text.toLowerCase().replace(/[\s,.-]/g, "");

function matches({ name = "", label, title }: ProblemData, search: string) {
  return search.split(/\s+/).every((word) => bare(`${name}|${label}|${title}`).includes(bare(word)));
}

export function ProblemList({ label, chosen, onChoose }: Props) {
  const [w, search] = [problemWords.value, useSignal("")];
  useEffect(() => void loadProblems(), []);
  const shown = allProblems.value.filter((problem) => matches(problem, search.value));
  const groupOf = ({ name, judge }: ProblemData) => (name ? judge : w.yourOwn);
  const inGroup = (group: string) =>
    shown
      .filter((problem) => groupOf(problem) === group)
      .sort((one, other) => one.label.localeCompare(other.label, "en", { numeric: true }));
  const writeOwn = () => {
    dialog.value = "problem";
  };
  return (
    <div class="problem-list">
      <label class="field">
        <span>{label}</span>
        <input
          type="search"
          placeholder={w.search}
          value={search.value}
          onInput={({ currentTarget }) => {
            search.value = currentTarget.value;
          }}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            if (shown.length === 1) onChoose(shown[0] as ProblemData);
          }}
        />
      </label>
      {dialog.value !== "problem" && <Button onClick={writeOwn}>{w.writeOwn}</Button>}
      <div class="scrolls">
        {[...new Set(shown.map(groupOf))].map((group) => (
          <fieldset key={group}>
            <legend class="hint">{group}</legend>
            {inGroup(group).map((problem) => (
              <button
                key={problem.id}
                type="button"
                class="quiet"
                aria-pressed={chosen === undefined ? undefined : chosen === problem.id}
                onClick={() => onChoose(problem)}
              >
                <strong>{problem.label}</strong>{" "}
                {problem.title !== problem.label && <span class="hint">{problem.title}</span>}
              </button>
            ))}
          </fieldset>
        ))}
        {!shown.length && allProblems.value.length > 0 && <p class="hint">{w.noMatch}</p>}
      </div>
    </div>
  );
}

/** Folded away, under the name of the one that is chosen. */
export function ProblemChooser({ label, chosen = "", onChoose, none }: Props & { none: string }) {
  const isOpen = useSignal(false);
  useEffect(() => void loadProblems(), []);
  const problem = allProblems.value.find(({ id }) => id === chosen);
  const choose = (next: ProblemData) => {
    isOpen.value = false;
    onChoose(next);
  };
  return (
    <details
      class="chooser"
      open={isOpen.value}
      onToggle={({ currentTarget }) => {
        isOpen.value = currentTarget.open;
        if (currentTarget.open) requestAnimationFrame(() => currentTarget.querySelector("input")?.focus());
      }}
    >
      <summary>
        {label}
        <span class="note">{problem ? [...new Set([problem.label, problem.title])].join(": ") : none}</span>
      </summary>
      {isOpen.value && <ProblemList label={problemWords.value.find} chosen={chosen} onChoose={choose} />}
    </details>
  );
}
