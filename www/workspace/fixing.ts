// Runs a search for a fix when the user asks for one, and drops it when it no longer fits the editor's code.

import { computed, effect, signal } from "@preact/signals";
import type { ProblemData, Repair } from "#tools";
import { sourcesToTry } from "../programs/building.ts";
import { check, closePrograms } from "../programs/checking.ts";
import { type RepairContext, repair } from "../programs/repairing.ts";
import { runsInPage } from "../programs/toolchains.ts";
import { type Activity, BUILDING, contextShowing } from "./activity.ts";
import { code, problem } from "./code.ts";
import { checked, isCurrent } from "./result.ts";
import { referenceLanguage, sourcesOf } from "./sources.ts";

type FixProgress = Activity | { edits: number; isChecking: boolean };

export type FixSearch =
  | { state: "running"; progress: FixProgress }
  | { state: "finished"; repair: Repair }
  | { state: "failed"; thrown: unknown }
  /** The command found a failure that the page does not find. */
  | { state: "passesHere" };

/**
 * The search for a fix of the last check. A finished one is kept after an edit, since the user may undo that.
 */
export const fixSearch = signal<FixSearch | undefined>(undefined);

const foundFix = computed(() =>
  fixSearch.value?.state === "finished" ? fixSearch.value.repair.fix : undefined,
);

/** The fix that was found, while the editor holds the code that it is for. */
export const offeredFix = computed(() => (isCurrent.value ? foundFix.value : undefined));

/** The fix that was found, while the editor holds exactly the fixed code. */
export const appliedFix = computed(() =>
  foundFix.value?.source === code.value.text ? foundFix.value : undefined,
);

/**
 * The last check, if it failed and the page can run its program. There is no `submission` (the built source) if
 * the `mazelab` command made the check.
 */
export const failedCheck = computed(() => {
  if (!checked.value?.report.failure) return undefined;
  const { text, report, built } = checked.value;
  const language = built?.program.language ?? code.peek().language;
  if (!language || !runsInPage(language) || !runsInPage(referenceLanguage.value ?? language))
    return undefined;
  return { text, language, report, submission: built?.program, reference: built?.reference };
});

type FailedCheck = NonNullable<typeof failedCheck.value>;

let controller = new AbortController();

export function cancelFixSearch() {
  controller.abort();
  fixSearch.value = undefined;
}

effect(() => {
  if (!isCurrent.value && fixSearch.peek()?.state === "running") cancelFixSearch();
});

/**
 * Repeats a check that the command made. If the page does not find the failure too, any harmless edit would
 * look like a fix.
 */
async function checkInPage(
  { text, language, report: earlier }: FailedCheck,
  target: ProblemData,
  context: RepairContext,
) {
  const sources = { ...sourcesOf({ text, language }), program: sourcesToTry(text, language, false) };
  const first = earlier.failure?.texts ?? [];
  const again = await check(sources, target, { seed: 1, first }, { ...context, progress() {} });
  closePrograms(again);
  return {
    submission: again.program.submission,
    report: again.report,
    reference: again.reference?.submission,
  };
}

export async function searchForFix() {
  const failed = failedCheck.value;
  const target = problem.value;
  if (!failed || !target) return;
  controller.abort();
  controller = new AbortController();
  const { signal } = controller;
  const show = (next: FixSearch) => {
    if (!signal.aborted) fixSearch.value = next;
  };
  const showProgress = (progress: FixProgress) => show({ state: "running", progress });
  const context: RepairContext = {
    ...contextShowing(signal, showProgress),
    repairProgress: (edits, isChecking) => showProgress({ edits, isChecking }),
  };
  showProgress(BUILDING);
  try {
    const { submission, report, reference } = failed.submission
      ? failed
      : await checkInPage(failed, target, context);
    if (!submission || !report.failure) return show({ state: "passesHere" });
    show({
      state: "finished",
      repair: await repair({ text: failed.text, submission, report, reference }, target, context),
    });
  } catch (thrown) {
    show({ state: "failed", thrown });
  }
}
