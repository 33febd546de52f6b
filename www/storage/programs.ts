// The programs that are saved with each problem. A record is a promise to users: later versions must open it.

import type { Language } from "../../js/common/programs/source.ts";
import { remembered } from "../state/preferences.ts";
import { newId } from "./lineage.ts";
import { readLocal, writeLocal } from "./local.ts";

const VERSION = 2;
/** A longer failing input is not worth the room. */
const MAX_FAILING_CHARACTERS = 20_000;
/** An edit that keeps less of a program than this share starts a new one. */
const MIN_KEPT = 0.8;

export interface Program {
  text: string;
  /** Absent if it is to be recognised. */
  language?: Language;
  /** The cases of the last input that failed. */
  failing?: string[];
}

export type SavedProgram = Program & { id: string; updated: number };

/** A program in an editor, with the record that it came from as this tab last saw it. */
export type EditedProgram = Program & { base?: Pick<SavedProgram, "id" | "text"> };

/** `problem` is a built-in problem's name, or the id of a saved one. */
export const savedPrograms = (problem: string) => readLocal<SavedProgram>(`program.${problem}.`);

export function writeProgram(problem: string, { id, text, language, failing, updated }: SavedProgram) {
  const isShort = (failing ?? []).join("").length <= MAX_FAILING_CHARACTERS;
  const record = { version: VERSION, text, language, failing: isShort ? failing : undefined, updated };
  return writeLocal(`program.${problem}.${id}`, record);
}

export const deleteProgram = (problem: string, id: string) =>
  writeLocal(`program.${problem}.${id}`, undefined);

/** Whether little of the old text is gone: what changed is in one small place, or in a few lines. */
function isRevision(old: string, text: string) {
  const shorter = Math.min(old.length, text.length);
  let [start, end] = [0, 0];
  while (start < shorter && old[start] === text[start]) start += 1;
  while (start + end < shorter && old.at(-1 - end) === text.at(-1 - end)) end += 1;
  const lines = new Set(text.split("\n"));
  const goneLines = old.split("\n").filter((line) => !lines.has(line));
  const gone = Math.min(old.length - start - end, goneLines.join("").length);
  return gone <= Math.max(1, (1 - MIN_KEPT) * old.length);
}

/**
 * A revision replaces the record that it came from, unless another tab has changed that since. Anything else
 * goes to a record of its own. Gives the new base, and whether the store took it.
 */
export function saveProgram(problem: string, program: EditedProgram) {
  const [saved, { text, base }] = [savedPrograms(problem), program];
  const revised = saved.find(
    (one) => one.id === base?.id && one.text === base.text && isRevision(one.text, text),
  );
  if (!text.trim()) {
    // Its last character was deleted. An editor that was emptied at one go leaves its record as it is.
    if (revised) deleteProgram(problem, revised.id);
    return { base, isSaved: true };
  }
  const id = (revised ?? saved.find((one) => one.text === text))?.id ?? newId();
  const isSaved = writeProgram(problem, { ...program, id, updated: Date.now() });
  return { base: isSaved ? { id, text } : base, isSaved };
}

/**
 * Version 1 had one record for each problem, under its name or its title, with at most one program set aside.
 * Saves both as programs of their own, and gives that record.
 */
export function migrateProgram(problem: string, oldName: string) {
  const stored = remembered("localStorage", `code.${oldName}`);
  if (!stored) return undefined;
  const old: Program & { setAside?: Program } = JSON.parse(stored);
  const saves = [old.setAside, old].map((one) => one && saveProgram(problem, one));
  if (saves.every((save) => save?.isSaved ?? true)) writeLocal(`code.${oldName}`, undefined);
  return {
    ...old,
    base: saves[1]?.base,
    setAside: old.setAside && { ...old.setAside, base: saves[0]?.base },
  };
}
