// Manages the tab's history entry: the link in the address bar, and which saved version that link shows.

import { type Lineage, newId } from "../storage/lineage.ts";
import type { lesson } from "./document.ts";
import { remembered } from "./preferences.ts";

/** Safari throws after 100 history writes in 30 seconds. */
const SPACING_MS = 350;

export interface Bookmark {
  name: string;
  live: boolean;
  /** Absent for a document that is not saved. */
  saved?: { id: string; lineage: Lineage; current?: number };
  lesson?: typeof lesson.value;
}

interface Entry {
  hash: string;
  bookmark?: Bookmark;
}

/** The key of the history entry that the screen shows. Just after Back, that is not yet the current entry. */
let key = "";
let wanted: Entry | undefined;
let resting = false;
/** True after a link failed to open. Its entry is left in the history, and the next write adds a new one. */
let isProtected = false;
/** True from a navigation until its document is on screen. */
let hasJustArrived = false;

export const isOnOwnEntry = () => history.state?.key === key;

function leaveEntry(next: string) {
  if (!wanted) remembered("sessionStorage", key, "");
  [key, wanted] = [next, undefined];
  remembered("sessionStorage", "entry", key);
}

/** If the address is written while a reload is under way, Chromium loads the old one with no state. */
function currentKey(): string | null {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return (
    history.state?.key ?? (!key && arrival?.type === "reload" ? remembered("sessionStorage", "entry") : null)
  );
}

/** Makes the current history entry the one that the screen shows. */
export function claimAddress() {
  leaveEntry(currentKey() ?? newId());
  [isProtected, hasJustArrived] = [false, true];
  if (!isOnOwnEntry()) history.replaceState({ ...history.state, key }, "");
}

/** Call this when a document is opened. With `addsEntry`, Back returns to the previous document. */
export function noteOpening(isNewPlace: boolean) {
  if (isNewPlace && !hasJustArrived && !isProtected) {
    leaveEntry(newId());
    history.pushState({ key }, "");
  }
  hasJustArrived = false;
}

export function protectAddress() {
  leaveEntry(newId());
  [isProtected, hasJustArrived] = [true, false];
}

/** Also writes to session storage, since a reload, Back or Forward may happen before the throttled write. */
export function writeAddress(entry: Entry) {
  wanted = entry;
  remembered("sessionStorage", key, JSON.stringify(entry));
  if (!resting) flush();
}

function flush() {
  resting = wanted !== undefined && (isProtected || isOnOwnEntry());
  if (!resting || !wanted) return;
  const url = location.pathname + location.search + wanted.hash;
  history[isProtected ? "pushState" : "replaceState"]({ key, bookmark: wanted.bookmark }, "", url);
  [wanted, isProtected] = [undefined, false];
  setTimeout(flush, SPACING_MS);
}

/** Returns the current entry, including any write that did not reach the history in time. */
export function readAddress(): Entry {
  const [{ state }, own] = [history, currentKey()];
  const missed = own && remembered("sessionStorage", own);
  if (missed) return JSON.parse(missed);
  // The first release stored only the record's id, as `sheet`.
  const first = state?.sheet && { ...state, saved: { id: state.sheet, lineage: [] } };
  return { hash: location.hash, bookmark: state?.bookmark ?? first };
}
