// The checker's view: the problem above, the code on the left, and the findings and the maze on the right. On a
// phone, these three are tabs.

import "../styles/problems.css";
import "../styles/problem-header.css";
import "../styles/maze-panel.css";
import "../styles/workspace.css";
import "../styles/editor.css";
import "../styles/findings.css";
import { signal, useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { warmUpChecker } from "../programs/checking.ts";
import { warmUp } from "../programs/toolchains.ts";
import { isDrawing, revision } from "../state/document.ts";
import { labelOf } from "../state/problems.ts";
import { workspace } from "../state/workspace.ts";
import { activity, stop } from "./activity.ts";
import { closeBuilt } from "./built.ts";
import { CodePanel } from "./CodePanel.tsx";
import { code, detectedLanguage, problem } from "./code.ts";
import { Divider, editorPercent } from "./Divider.tsx";
import { Findings } from "./Findings.tsx";
import { appliedFix, cancelFixSearch, fixSearch, offeredFix } from "./fixing.ts";
import { MazePanel } from "./MazePanel.tsx";
import { dropRunOfOtherCode, rerunOnMaze } from "./maze-run.ts";
import { openRequest } from "./opening.ts";
import { ProblemHeader } from "./ProblemHeader.tsx";
import { result } from "./result.ts";
import { referenceLanguage } from "./sources.ts";
import { words } from "./words.ts";

/** Wait this long before running again, since one edit of the maze is often followed by another. */
const PAUSE_MS = 120;

const TABS = ["problem", "code", "result"] as const;
/** The tab that a phone shows. */
const tab = signal<(typeof TABS)[number]>("code");

function PhoneTabs() {
  return (
    <div class="tabs phone-tabs" role="tablist">
      {TABS.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={tab.value === name}
          onClick={() => {
            tab.value = name;
          }}
        >
          <span data-note={name === "problem" && problem.value ? labelOf(problem.value) : undefined}>
            {words.value.workspace.tabs[name]}
          </span>
        </button>
      ))}
    </div>
  );
}

/** The verdict stays, for when the user comes back. */
function leave() {
  stop();
  closeBuilt();
  if (fixSearch.value?.state === "running") cancelFixSearch();
}

export function Workspace() {
  const target = problem.value;
  const results = useRef<HTMLDivElement>(null);
  const hasFix = offeredFix.value !== undefined;
  const language = code.value.language ?? detectedLanguage.value;
  const isChecking = activity.value !== undefined && !result.value;
  useEffect(() => openRequest(workspace.value), [workspace.value]);
  useEffect(() => {
    warmUpChecker();
    return leave;
  }, []);
  useEffect(() => void (language && warmUp(language)), [language]);
  useSignalEffect(() => void (referenceLanguage.value && warmUp(referenceLanguage.value)));
  useEffect(dropRunOfOtherCode, [appliedFix.value]);
  useSignalEffect(() => {
    // Reading these signals makes this run after each edit of the maze, each check and each fix.
    void [revision.value, result.value, appliedFix.value];
    const timer = isDrawing.value ? undefined : setTimeout(rerunOnMaze, PAUSE_MS);
    return () => clearTimeout(timer);
  });
  useEffect(() => {
    if (!isChecking && !result.value) return;
    tab.value = "result";
    results.current?.scrollTo(0, 0);
  }, [isChecking, result.value]);
  useEffect(() => {
    if (hasFix) tab.value = "code";
  }, [hasFix]);
  return (
    <div class="panels" data-tab={tab.value} style={{ "--editor": `${editorPercent.value}%` }}>
      <PhoneTabs />
      <ProblemHeader problem={target} />
      {target && <CodePanel target={target} />}
      <Divider />
      <div class="results">
        <div ref={results}>
          {target && <Findings target={target} />}
          <MazePanel />
        </div>
      </div>
    </div>
  );
}
