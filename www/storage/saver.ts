// The one way in and out of storage. Versions are written in order, and one that fails is tried again.

import { signal } from "@preact/signals";
import { words } from "../state/preferences.ts";
import { eraseFromJournal, readJournal, writeToJournal } from "./journal.ts";
import { descends, type Lineage } from "./lineage.ts";
import { listRecords, type MazeRecord, readRecord, writeRecord } from "./records.ts";

/** A larger record goes into the journal only when the page is left, since that holds up drawing. */
const MAX_BYTES_AT_ONCE = 200_000;
/** About what the journal's store holds. */
const MAX_BYTES = 4_000_000;

interface Waiting {
  record: MazeRecord;
  /** In the journal. */
  key?: string;
  stored?: MazeRecord;
}

const waiting = new Set<Waiting>();
let writing = Promise.resolve();

/** The versions that the database has refused. */
export const unsaved = signal<MazeRecord[]>([]);

const continues = (later: MazeRecord, id: string, lineage: Lineage) =>
  later.id === id && descends(later.lineage, lineage);

function drop(one: Waiting) {
  waiting.delete(one);
  if (one.key) eraseFromJournal(one.key);
}

function enqueue(next: Waiting) {
  for (const one of waiting) if (continues(next.record, one.record.id, one.record.lineage)) drop(one);
  waiting.add(next);
}

async function writeAll() {
  const refused: MazeRecord[] = [];
  for (const one of waiting) {
    try {
      one.stored = await writeRecord(one.record, words.peek().copyOf(one.record.name));
      drop(one);
    } catch {
      if (waiting.has(one)) refused.push(one.record);
    }
  }
  if (refused.length || unsaved.peek().length) unsaved.value = refused;
}

function flush() {
  writing = writing.then(writeAll);
  return writing;
}

/** Gives the record that holds it, or nothing if it was refused or overtaken by a later version. */
export async function save(record: MazeRecord) {
  const one: Waiting = { record, key: writeToJournal(record, MAX_BYTES_AT_ONCE) };
  enqueue(one);
  await flush();
  return one.stored;
}

/** For a page that is about to go. Returns whether everything will outlast it. */
export function secure() {
  for (const one of waiting) one.key ??= writeToJournal(one.record, MAX_BYTES);
  return [...waiting].every((one) => one.key);
}

/** Writes whatever this tab or a closed one has not. */
export function catchUp() {
  const known = [...waiting].map((one) => one.key);
  for (const one of readJournal()) if (!known.includes(one.key)) enqueue(one);
  return flush();
}

/** The latest record of a version's line. */
export async function findSaved(id: string, lineage: Lineage) {
  const caughtUp = catchUp();
  // One that was still to be written may go to the record of the same input, under another id.
  const owed = [...waiting].findLast(({ record }) => continues(record, id, lineage));
  await caughtUp;
  const refused = unsaved.peek().findLast((record) => continues(record, id, lineage));
  return refused ?? (await readRecord(id, lineage).catch(() => undefined)) ?? owed?.stored;
}

/** The newest first. */
export async function listSaved() {
  await catchUp();
  const isOvertaken = ({ id, lineage }: MazeRecord) =>
    unsaved.peek().some((one) => continues(one, id, lineage));
  const stored = (await listRecords().catch(() => [])).filter((record) => !isOvertaken(record));
  return [...unsaved.peek(), ...stored].sort((one, other) => other.updated - one.updated);
}
