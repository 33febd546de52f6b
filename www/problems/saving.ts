// Saves, opens, renames and deletes the user's own problems. A problem is replaced only on request.
//
// A *record* is a saved problem, and its `file` is the whole text of the problem's TOML file.

import type { ProblemData } from "#tools";
import { download } from "../files/saving.ts";
import { dialog, showMessage } from "../state/messages.ts";
import { words } from "../state/preferences.ts";
import { loadProblem, loadProblems, problemJob, savedProblems } from "../state/problems.ts";
import { takeMazeTo } from "../state/views.ts";
import { workspace } from "../state/workspace.ts";
import {
  addOwnProblem,
  type OwnProblem,
  ownProblems,
  ownProblemWith,
  replaceFile,
  writeOwnProblem,
} from "../storage/own-problems.ts";
import { savedPrograms, writeProgram } from "../storage/programs.ts";
import { readText, writeText } from "../storage/web-storage.ts";

function warnIfNotSaved(saved: OwnProblem | undefined) {
  if (!saved) showMessage({ kind: "error", text: words.value.problems.problemNotSaved });
}

/** Adds a number to the title if another problem in the list already has it. */
async function withUniqueTitle(problem: ProblemData) {
  await loadProblems();
  const taken = savedProblems.value.filter(({ record }) => !record.deleted).map((one) => one.problem.title);
  // The title without a number such as " (2)".
  const stem = problem.title.replace(/ \(\d+\)$/, "");
  let title = problem.title;
  for (let number = 2; taken.includes(title); number += 1) title = `${stem} (${number})`;
  return title === problem.title ? problem : problemJob("renameProblem", { text: problem.text, title });
}

/** Finds the record whose current file is this one. Unlike `ownProblemWith`, it ignores earlier versions. */
export const recordWithFile = (file: string | undefined) => ownProblems().find((one) => one.file === file);

/** Also updates the workspace, so that it never checks against the old file. */
function replace(record: OwnProblem, { text }: ProblemData) {
  warnIfNotSaved(replaceFile(record, text));
  if (workspace.value?.problem === record.file) workspace.value = { problem: text };
  if (readText("localStorage", "lastProblem") === record.file) writeText("localStorage", "lastProblem", text);
}

/** `source` is the saved problem that this one was made from. A new problem inherits its latest program. */
export async function saveProblem(
  problem: ProblemData,
  source: OwnProblem | undefined,
  replacesSource: boolean,
) {
  // Only a built-in problem has a name.
  if (problem.name) return problem;
  const same = recordWithFile(problem.text);
  if (same) setDeleted(same, false);
  else if (source && replacesSource) replace(source, problem);
  else {
    const titled = await withUniqueTitle(problem);
    const added = addOwnProblem(titled.text);
    const [program] = source ? savedPrograms(source.id) : [];
    warnIfNotSaved(added);
    if (added && program) writeProgram(added.id, program);
    return loadProblem(titled.id);
  }
  return loadProblem(problem.id);
}

export function openWorkspace({ id }: ProblemData) {
  dialog.value = undefined;
  takeMazeTo({ problem: id, isNew: true });
}

export const downloadProblem = ({ text, title }: ProblemData) =>
  download(new Blob([text]), `${title.replace(/[^\p{L}\p{N}]+/gu, "-")}.toml`);

export async function renameProblem({ file }: OwnProblem, title: string) {
  // Another tab may have changed it since it was listed.
  const record = ownProblemWith(file);
  if (!record) return;
  const renamed = await problemJob("renameProblem", { text: record.file, title });
  replace(record, renamed);
  await loadProblem(renamed.id);
}

export function setDeleted(record: OwnProblem, isDeleted: boolean) {
  warnIfNotSaved(writeOwnProblem({ ...record, deleted: isDeleted ? Date.now() : undefined }));
  if (isDeleted && readText("localStorage", "lastProblem") === record.file)
    writeText("localStorage", "lastProblem", "");
}
