// Mazes saved in the browser. A record is a promise to users: later versions must open it.

import { createStore, del, get, update, values } from "idb-keyval";
import type { Notice, Scenario } from "#core";
import type { Case } from "./sheet.ts";

export const RECORD_VERSION = 1;

export interface MazeRecord {
  version: number;
  id: string;
  name: string;
  /** Goes up with each save, which is how one tab notices another's. */
  revision: number;
  /** Milliseconds since 1970. */
  updated: number;
  /** A data URL. */
  thumbnail: string;
  cases: Case[];
  current: number;
  scenarios?: Scenario[];
}

let opened: ReturnType<typeof createStore> | undefined;

/** Opened at first use, since a blocked database throws. */
function store() {
  opened ??= createStore("mazelab", "mazes");
  return opened;
}

export async function readRecord(id: string) {
  const record = await get<MazeRecord>(id, store());
  if (record && record.version > RECORD_VERSION) {
    throw { line: undefined, cause: { code: "newer", version: record.version } } satisfies Notice;
  }
  return record;
}

export async function listRecords() {
  return (await values<MazeRecord>(store())).sort((one, other) => other.updated - one.updated);
}

/** Writes only over the revision before this one. Returns whether it did. */
export async function writeRecord(record: MazeRecord) {
  let written = false;
  const replace = (stored: MazeRecord | undefined) => {
    written = !stored || stored.revision === record.revision - 1;
    return written ? { ...record, name: stored?.name ?? record.name } : (stored ?? record);
  };
  await update(record.id, replace, store());
  return written;
}

export async function renameRecord(record: MazeRecord, name: string) {
  await update<MazeRecord>(record.id, (stored) => ({ ...(stored ?? record), name }), store());
}

export async function deleteRecord(id: string) {
  await del(id, store());
}
