// Small records in localStorage, each under a key of its own, so that two tabs never rewrite one list.

import { signal } from "@preact/signals";

/** Counts the writes by any tab. Reading it makes a component follow the store. */
const writes = signal(0);

addEventListener("storage", () => {
  writes.value += 1;
});

/** The records whose keys begin with a prefix, each with the rest of its key as its id. The newest come first. */
export function readLocal<Stored extends { updated: number }>(prefix: string): (Stored & { id: string })[] {
  void writes.value;
  const start = `mazelab.${prefix}`;
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(start))
      .map((key) => ({ ...JSON.parse(localStorage[key]), id: key.slice(start.length) }))
      .sort((one, other) => other.updated - one.updated);
  } catch {
    // A blocked store throws at any touch.
    return [];
  }
}

/** `undefined` removes the record. Returns false if the store is blocked or full, and the old record then stays. */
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
