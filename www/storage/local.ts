// Stores small records in localStorage. Each has its own key, so that two tabs never overwrite a shared list.

import { signal } from "@preact/signals";

/** Counts the writes from all tabs. A component that reads it renders again when storage changes. */
const writes = signal(0);

addEventListener("storage", () => {
  writes.value += 1;
});

/**
 * Returns the records whose keys start with a prefix, newest first. The rest of the key is the record's id.
 */
export function readLocal<Stored extends { updated: number }>(prefix: string): (Stored & { id: string })[] {
  void writes.value;
  const start = `mazelab.${prefix}`;
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(start))
      .map((key) => ({ ...JSON.parse(localStorage[key]), id: key.slice(start.length) }))
      .sort((one, other) => other.updated - one.updated);
  } catch {
    // Blocked storage throws on any access.
    return [];
  }
}

/**
 * `undefined` removes the record. Returns false, and leaves the old record, if storage is blocked or full.
 */
export function writeLocal(key: string, record: object | undefined) {
  try {
    if (record) localStorage.setItem(`mazelab.${key}`, JSON.stringify({ ...record, id: undefined }));
    else localStorage.removeItem(`mazelab.${key}`);
    writes.value = writes.peek() + 1;
    return true;
  } catch {
    return false;
  }
}
