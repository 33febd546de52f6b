// Offers other problems when the code in the editor looks like a solution of one of them.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { ProblemData } from "#tools";
import { Button } from "../controls/fields.tsx";
import { fullTitle, problemJob } from "../state/problems.ts";
import { code, detectedLanguage } from "./code.ts";
import { words } from "./words.ts";

/** Typing changes the code many times a second. */
const PAUSE_MS = 250;

interface Props {
  current: ProblemData;
  onChoose(problem: ProblemData): unknown;
}

export function Suggestions({ current, onChoose }: Props) {
  const w = words.value.problems;
  const suggested = useSignal<ProblemData[]>([]);
  const source = code.value.text;
  const language = code.value.language ?? detectedLanguage.value;
  useEffect(() => {
    let isCurrent = true;
    const suggest = async () => {
      // Whoever has described a problem of their own has looked at the list already.
      const wanted = language && current.name && { source, language, current: current.id };
      const found = wanted ? await problemJob("suggestProblems", wanted).catch(() => []) : [];
      if (isCurrent) suggested.value = found;
    };
    const timer = setTimeout(suggest, PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [source, language, current]);
  if (!suggested.value.length) return null;
  return (
    <div class="suggestions">
      <span>{w.looksLike}</span>
      {suggested.value.map((problem) => (
        <Button key={problem.id} onClick={() => onChoose(problem)}>
          {fullTitle(problem)}
        </Button>
      ))}
    </div>
  );
}
