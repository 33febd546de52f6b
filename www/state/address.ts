// Keeps the tab's entry in the browser's history up to date: its link, and which saved version that link
// shows.
//
// Browsers limit how often the history may be written. So each change goes to session storage at once, under
// the entry's id, and to the history a moment later.

import { type Lineage, newId } from "../storage/lineage.ts";
import { readText, writeText } from "../storage/web-storage.ts";
import type { WorkspaceRequest } from "./workspace.ts";

/** Safari throws after 100 history writes in 30 seconds. */
const MIN_WRITE_INTERVAL_MS = 350;

/** What a history entry remembers besides its link. */
export interface Bookmark {
  name: string;
  /** Whether Solve had been pressed, so that the maze is solved again when it is reopened. */
  live: boolean;
  /** Absent for a document that is not saved. */
  saved?: { id: string; lineage: Lineage; current?: number };
  /** Absent in the playground. */
  workspace?: WorkspaceRequest;
}

interface Entry {
  hash: string;
  bookmark?: Bookmark;
}

/** The id that we gave to the history entry on screen. Just after Back, the browser is on another entry. */
let entryId = "";
/** The change that is not in the history yet. */
let pending: Entry | undefined;
let isThrottled = false;
/** True after a link failed to open. Its entry is left in the history, and the next write adds a new one. */
let keepsFailedLink = false;
/** True from a navigation until its document is on screen. */
let isFirstOpening = false;

/** Whether the browser is on the entry whose document is on screen. */
export const isOnOwnEntry = () => history.state?.key === entryId;

function switchEntry(nextId: string) {
  // A change that never reached the history stays in session storage, for when the user comes back.
  if (!pending) writeText("sessionStorage", entryId, "");
  entryId = nextId;
  pending = undefined;
  writeText("sessionStorage", "entry", entryId);
}

/**
 * The id of the entry that the browser is on. If the history was written during a reload, Chromium loads the
 * old address without its state, and the id must come from session storage.
 */
function browserEntryId(): string | null {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return (
    history.state?.key ??
    (!entryId && navigation?.type === "reload" ? readText("sessionStorage", "entry") : null)
  );
}

/** Call this before opening the document of the browser's current entry. Later writes go to that entry. */
export function claimAddress() {
  switchEntry(browserEntryId() ?? newId());
  keepsFailedLink = false;
  isFirstOpening = true;
  if (!isOnOwnEntry()) history.replaceState({ ...history.state, key: entryId }, "");
}

/** Call this when a document is opened. With `addsEntry`, Back returns to the previous document. */
export function onDocumentOpened(addsEntry: boolean) {
  if (addsEntry && !isFirstOpening && !keepsFailedLink) {
    switchEntry(newId());
    history.pushState({ key: entryId }, "");
  }
  isFirstOpening = false;
}

/** Call this when a link fails to open, so that its history entry is not overwritten. */
export function protectAddress() {
  switchEntry(newId());
  keepsFailedLink = true;
  isFirstOpening = false;
}

const viewKey = (isChecker: boolean) => `view.${isChecker ? "checker" : "playground"}`;

/** What this tab last showed in the checker, or in the playground. */
export const lastEntryOfView = (isChecker: boolean): Entry | null =>
  JSON.parse(readText("sessionStorage", viewKey(isChecker)) ?? "null");

export const forgetView = (isChecker: boolean) => writeText("sessionStorage", viewKey(isChecker), "");

/** Also writes to session storage, since a reload, Back or Forward may happen before the throttled write. */
export function writeAddress(entry: Entry) {
  pending = entry;
  for (const key of [entryId, viewKey(entry.bookmark?.workspace !== undefined)])
    writeText("sessionStorage", key, JSON.stringify(entry));
  if (!isThrottled) flush();
}

/** Writes the pending change to the history, and waits before it writes the next one. */
function flush() {
  isThrottled = pending !== undefined && (keepsFailedLink || isOnOwnEntry());
  if (!isThrottled || !pending) return;
  const url = location.pathname + location.search + pending.hash;
  history[keepsFailedLink ? "pushState" : "replaceState"](
    { key: entryId, bookmark: pending.bookmark },
    "",
    url,
  );
  pending = undefined;
  keepsFailedLink = false;
  setTimeout(flush, MIN_WRITE_INTERVAL_MS);
}

/** Returns the current entry, including any write that did not reach the history in time. */
export function readAddress(): Entry {
  const { state } = history;
  const id = browserEntryId();
  const unwritten = id && readText("sessionStorage", id);
  if (unwritten) return JSON.parse(unwritten);
  // The first release stored only the record's id, as `sheet`.
  const legacy = state?.sheet && { ...state, saved: { id: state.sheet, lineage: [] } };
  return { hash: location.hash, bookmark: state?.bookmark ?? legacy };
}
