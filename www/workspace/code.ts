// The problem that is being worked on, and the program in the editor. Each tab has its own.

import { batch, computed, signal } from "@preact/signals";
import type { ProblemData } from "#tools";
import { remembered } from "../state/preferences.ts";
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
import { recognise } from "./languages.ts";
import { isSample } from "./samples.ts";

const MAX_SHARE_REMOVED = 0.2;

interface Code extends EditedProgram {
  /** What the editor held before a sample took its place. */
  setAside?: Code;
}

export const problem = signal<ProblemData | undefined>(undefined);
export const code = signal<Code>({ text: "" });
export const isSaved = signal(true);
/** Counts the programs put in the editor, so that its undo never leads from one into another. */
export const programsShown = signal(0);

const text = computed(() => code.value.text);
export const recognised = computed(() => recognise(text.value));

/** One's own problem keeps its programs while its file changes. It has no record only if the store refused that. */
const keyOf = ({ name, id, title }: ProblemData) => name ?? ownProblemWith(id)?.id ?? title;
const problemKey = computed(() => (problem.value ? keyOf(problem.value) : ""));

export const programs = computed(() => savedPrograms(problemKey.value));

/** For a tab whose session storage is blocked too. */
const leftInThisTab = new Map<string, Code>();

/** A reload shows what this tab had, whatever another has saved since. A new tab shows what was last open. */
function hold(next: Code) {
  code.value = next;
  leftInThisTab.set(problemKey.value, next);
  remembered("sessionStorage", `editor.${problemKey.value}`, JSON.stringify(next));
  if (next.base) remembered("localStorage", `lastProgram.${problemKey.value}`, next.base.id);
}

function show(next: Code) {
  batch(() => {
    hold(next);
    programsShown.value += 1;
  });
}

const fromRecord = ({ id, text, language, failing }: SavedProgram): Code => ({
  text,
  language,
  failing,
  base: { id, text },
});

function codeFor(of: ProblemData): Code {
  const key = keyOf(of);
  const migrated = migrateProgram(key, of.name ?? `own.${of.title}`);
  const left = leftInThisTab.get(key) ?? JSON.parse(remembered("sessionStorage", `editor.${key}`) ?? "null");
  const saved = savedPrograms(key);
  const last = saved.find(({ id }) => id === remembered("localStorage", `lastProgram.${key}`)) ?? saved[0];
  return migrated ?? left ?? (last ? fromRecord(last) : { text: "" });
}

export function workOn(next: ProblemData) {
  const found = codeFor(next);
  batch(() => {
    problem.value = next;
    // Cases of an own problem are cases of that version of it.
    show(next.name ? found : { ...found, failing: undefined });
  });
  remembered("localStorage", "lastProblem", next.id);
}

export function change(fields: Partial<Program>) {
  const next = { ...code.value, ...fields };
  if (isSample(next.text)) return hold(next);
  // A program must not be saved under a problem that is no longer in the list.
  const own = fields.text ? ownProblemWith(problem.value?.id ?? "") : undefined;
  if (own?.deleted) writeOwnProblem({ ...own, deleted: undefined });
  const saving = saveProgram(problemKey.value, next);
  isSaved.value = saving.isSaved;
  hold({ ...next, base: saving.base });
}

/** Another tab may have revised the record of the program in the editor, which then exists only here. */
function saveIfOnlyHere() {
  if (!programs.value.some((saved) => saved.text === code.value.text)) change({});
}

function leaveFor(next: Code) {
  saveIfOnlyHere();
  show(next);
}

/** An edit that removes much of the text, such as pasting over it, starts a new program and keeps the old one. */
export function editText(next: string, charactersRemoved: number) {
  if (charactersRemoved > Math.max(1, MAX_SHARE_REMOVED * code.value.text.length)) {
    saveIfOnlyHere();
    code.value = { ...code.value, base: undefined };
  }
  change({ text: next });
}

export function showSample(sample: string) {
  const { text, setAside } = code.value;
  leaveFor({ text: sample, setAside: text.trim() && !isSample(text) ? code.value : setAside });
}

export const backToOwnCode = () => code.value.setAside && leaveFor(code.value.setAside);

export const showSaved = (saved: SavedProgram) => leaveFor(fromRecord(saved));

export const isInEditor = ({ id, text }: SavedProgram) =>
  id === code.value.base?.id && text === code.value.text;

/** Gives the function that restores it. */
export function deleteSaved(saved: SavedProgram) {
  const key = problemKey.value;
  if (isInEditor(saved)) show({ text: "", setAside: code.value.setAside });
  else if (code.value.setAside?.text === saved.text)
    hold({ ...code.value, setAside: code.value.setAside.setAside });
  deleteProgram(key, saved.id);
  return () => void writeProgram(key, saved);
}
