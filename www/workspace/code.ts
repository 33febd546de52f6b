// The current problem and the program in the editor. Each tab has its own.
//
// Every edit is saved to the program's `base`, the saved record that it came from. A *sample* is a built-in
// wrong solution for trying out the checker, and is never saved.

import { batch, computed, signal } from "@preact/signals";
import type { ProblemData } from "#tools";
import { languageOfText } from "../../js/runner/languages.ts";
import { ownProblemWith, writeOwnProblem } from "../storage/own-problems.ts";
import {
  deleteProgram,
  type EditedProgram,
  migrateProgram,
  type Program,
  type SavedProgram,
  savedPrograms,
  saveProgram,
  writeProgram,
} from "../storage/programs.ts";
import { readText, writeText } from "../storage/web-storage.ts";
import { isSample } from "./samples.ts";

/** See `editText`. */
const MAX_FRACTION_REMOVED = 0.2;

interface Code extends EditedProgram {
  /** The code that the editor held before a sample replaced it. */
  setAside?: Code;
}

export const problem = signal<ProblemData | undefined>(undefined);
export const code = signal<Code>({ text: "" });
export const isSaved = signal(true);
/**
 * Counts the programs loaded into the editor. Each gets a new editor, so that undo never crosses programs.
 */
export const programsShown = signal(0);

const text = computed(() => code.value.text);
export const detectedLanguage = computed(() => languageOfText(text.value));

/**
 * The name under which a problem's programs are saved. A user's own problem uses its record's id, which does
 * not change when the problem is edited, or its title if it could not be saved.
 */
const keyOf = ({ name, id, title }: ProblemData) => name ?? ownProblemWith(id)?.id ?? title;
const problemKey = computed(() => (problem.value ? keyOf(problem.value) : ""));

export const programs = computed(() => savedPrograms(problemKey.value));

/** The code for each problem, in case session storage is blocked. */
const codeInThisTab = new Map<string, Code>();

/** Remembers the code. A reload shows this tab's code, and a new tab shows the program that was last open. */
function setCode(next: Code) {
  code.value = next;
  codeInThisTab.set(problemKey.value, next);
  writeText("sessionStorage", `editor.${problemKey.value}`, JSON.stringify(next));
  if (next.base) writeText("localStorage", `lastProgram.${problemKey.value}`, next.base.id);
}

function show(next: Code) {
  batch(() => {
    setCode(next);
    programsShown.value += 1;
  });
}

const fromRecord = ({ id, text, language, failing }: SavedProgram): Code => ({
  text,
  language,
  failing,
  base: { id, text },
});

function codeFor(target: ProblemData): Code {
  const key = keyOf(target);
  const migrated = migrateProgram(key, target.name ?? `own.${target.title}`);
  const tabCode = codeInThisTab.get(key) ?? JSON.parse(readText("sessionStorage", `editor.${key}`) ?? "null");
  const saved = savedPrograms(key);
  const last = saved.find(({ id }) => id === readText("localStorage", `lastProgram.${key}`)) ?? saved[0];
  return migrated ?? tabCode ?? (last ? fromRecord(last) : { text: "" });
}

export function selectProblem(next: ProblemData) {
  const found = codeFor(next);
  batch(() => {
    problem.value = next;
    // Only a built-in problem has a name. A user's own may have changed, so its old failing test cases are dropped.
    show(next.name ? found : { ...found, failing: undefined });
  });
  writeText("localStorage", "lastProblem", next.id);
}

export function updateCode(fields: Partial<Program>) {
  const next = { ...code.value, ...fields };
  if (isSample(next.text)) return setCode(next);
  // Restore a deleted problem, so that the program is not saved where the user cannot find it.
  const own = fields.text ? ownProblemWith(problem.value?.id ?? "") : undefined;
  if (own?.deleted) writeOwnProblem({ ...own, deleted: undefined });
  const saving = saveProgram(problemKey.value, next);
  isSaved.value = saving.isSaved;
  setCode({ ...next, base: saving.base });
}

/** Saves the editor's program first if needed, since another tab may have overwritten its record. */
function saveIfOnlyHere() {
  if (!programs.value.some((saved) => saved.text === code.value.text)) updateCode({});
}

function switchTo(next: Code) {
  saveIfOnlyHere();
  show(next);
}

/** An edit that removes much of the text, such as pasting over it, starts a new program and keeps the old one. */
export function editText(next: string, charactersRemoved: number) {
  if (charactersRemoved > Math.max(1, MAX_FRACTION_REMOVED * code.value.text.length)) {
    saveIfOnlyHere();
    code.value = { ...code.value, base: undefined };
  }
  updateCode({ text: next });
}

export function showSample(sample: string) {
  const { text, setAside } = code.value;
  switchTo({ text: sample, setAside: text.trim() && !isSample(text) ? code.value : setAside });
}

/** Opens a program that comes from outside the editor, and saves it unless it is saved already. */
export function showProgram(program: Program) {
  const saved = programs.value.find(({ text }) => text === program.text);
  switchTo(saved ? fromRecord(saved) : program);
  updateCode(program);
}

/** Brings back the code that a sample has replaced, or else empties the editor. */
export const leaveSample = () => switchTo(code.value.setAside ?? { text: "" });

export const showSaved = (saved: SavedProgram) => switchTo(fromRecord(saved));

export const isInEditor = ({ id, text }: SavedProgram) =>
  id === code.value.base?.id && text === code.value.text;

/** Returns a function that restores the program. */
export function deleteSaved(saved: SavedProgram) {
  const key = problemKey.value;
  if (isInEditor(saved)) show({ text: "", setAside: code.value.setAside });
  else if (code.value.setAside?.text === saved.text)
    setCode({ ...code.value, setAside: code.value.setAside.setAside });
  deleteProgram(key, saved.id);
  return () => void writeProgram(key, saved);
}
