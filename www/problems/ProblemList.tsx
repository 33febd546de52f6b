// A searchable list of problems, grouped by judge.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { ProblemData } from "#tools";
import { groupByJudge, matchesSearch } from "../../js/common/find-problems.ts";
import { Button } from "../controls/fields.tsx";
import { dialog } from "../state/messages.ts";
import { words } from "../state/preferences.ts";
import { builtInProblems, fullTitle, loadProblems, problemWithId, savedProblems } from "../state/problems.ts";
import { ownProblems } from "../storage/own-problems.ts";
import { FromSampleButton } from "./FromSampleButton.tsx";
import { OwnProblemRow } from "./OwnProblemRow.tsx";

interface Props {
  label: string;
  chosen?: string;
  onChoose(problem: ProblemData): unknown;
}

function Group({ title, rows }: { title: string; rows: VNode[] }) {
  if (!rows.length) return null;
  return (
    <fieldset>
      <legend class="hint">{title}</legend>
      {rows}
    </fieldset>
  );
}

export function ProblemList({ label, chosen, onChoose }: Props) {
  const w = words.value.problems;
  const search = useSignal("");
  useEffect(() => void loadProblems(), [JSON.stringify(ownProblems())]);
  const matches = (problem: ProblemData) => matchesSearch(problem, search.value, w.tag);
  const builtIn = builtInProblems.value.filter(matches);
  const saved = savedProblems.value.filter(({ problem }) => matches(problem));
  // A problem that is deleted while the list is open keeps its place, so that rows do not move under the pointer.
  const openedAt = useMemo(Date.now, []);
  const own = saved.filter(({ record }) => (record.deleted ?? openedAt) >= openedAt);
  const deleted = saved.filter((one) => !own.includes(one));
  const shown = [...own.filter(({ record }) => !record.deleted).map(({ problem }) => problem), ...builtIn];
  const button = (problem: ProblemData) => (
    <button
      key={problem.id}
      type="button"
      class="quiet"
      aria-pressed={chosen === undefined ? undefined : chosen === problem.id}
      onClick={() => onChoose(problem)}
    >
      <strong>{w.judgeName(problem.label)}</strong>{" "}
      {problem.title !== problem.label && <span class="hint">{w.titleOf(problem)}</span>}{" "}
      <span class="hint tags">{problem.statement.tags.map(w.tag).join(" · ")}</span>
    </button>
  );
  const row = ({ record, problem }: (typeof saved)[number]) => (
    <OwnProblemRow key={record.id} record={record} title={problem.title}>
      {button(problem)}
    </OwnProblemRow>
  );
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
      <FromSampleButton />
      {dialog.value !== "problem" && <Button onClick={writeOwn}>{w.writeOwn}</Button>}
      <div class="scrolls">
        <Group title={w.yourOwn} rows={own.map(row)} />
        <Group title={words.value.deletedMazes(deleted.length)} rows={deleted.map(row)} />
        {groupByJudge(builtIn).map(({ judge, problems }) => (
          <Group key={judge} title={w.judgeName(judge)} rows={problems.map(button)} />
        ))}
        {!shown.length && builtInProblems.value.length > 0 && <p class="hint">{w.noMatch}</p>}
      </div>
    </div>
  );
}

interface ChooserProps extends Props {
  /** The text to show while no problem is chosen. */
  none: string;
  /** True if the open list lies over the page, so that Escape or a press elsewhere closes it. */
  isMenu?: boolean;
}

/** A collapsed problem list, which shows the name of the chosen problem. */
export function ProblemChooser({ label, chosen = "", onChoose, none, isMenu }: ChooserProps) {
  const isOpen = useSignal(false);
  useEffect(() => void loadProblems(), []);
  const element = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (!isMenu || !isOpen.value) return;
    const listening = new AbortController();
    const closeIf = (isClosing: boolean) => {
      if (isClosing) isOpen.value = false;
    };
    addEventListener("keydown", ({ key }) => closeIf(key === "Escape"), listening);
    addEventListener(
      "pointerdown",
      ({ target }) => closeIf(!element.current?.contains(target as Node)),
      listening,
    );
    return () => listening.abort();
  }, [isMenu, isOpen.value]);
  const problem = problemWithId(chosen);
  const choose = (next: ProblemData) => {
    isOpen.value = false;
    onChoose(next);
  };
  return (
    <details
      ref={element}
      class="chooser"
      open={isOpen.value}
      onToggle={({ currentTarget }) => {
        isOpen.value = currentTarget.open;
        if (currentTarget.open) requestAnimationFrame(() => currentTarget.querySelector("input")?.focus());
      }}
    >
      <summary>
        {label}
        <span class="note">{problem ? fullTitle(problem) : none}</span>
      </summary>
      {isOpen.value && <ProblemList label={words.value.problems.find} chosen={chosen} onChoose={choose} />}
    </details>
  );
}
