// The tab's history entry: a link in the address bar, and beside it which version that link shows.

import { type Lineage, newId } from "../storage/lineage.ts";
import type { lesson } from "./document.ts";
import { remembered } from "./preferences.ts";

/** Safari throws past 100 writes in 30 seconds. */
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

/** Names the entry that the screen belongs to. After Back, that is for a moment not the current one. */
let key = "";
let wanted: Entry | undefined;
let resting = false;
/** A link that failed to open stays in the history, and the screen moves on to a new entry. */
let isProtected = false;
/** Until its own document is on screen. */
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

/** Makes the current entry the screen's. */
export function claimAddress() {
  leaveEntry(currentKey() ?? newId());
  [isProtected, hasJustArrived] = [false, true];
  if (!isOnOwnEntry()) history.replaceState({ ...history.state, key }, "");
}

/** Call as a document comes on screen. With `isNewPlace`, Back returns to the one before it. */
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

/** The session holds it too, since a reload, Back or Forward may come before the write, or overtake it. */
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

/** The current entry, with any write that it missed. */
export function readAddress(): Entry {
  const [{ state }, own] = [history, currentKey()];
  const missed = own && remembered("sessionStorage", own);
  if (missed) return JSON.parse(missed);
  // The first release named only the record.
  const first = state?.sheet && { ...state, saved: { id: state.sheet, lineage: [] } };
  return { hash: location.hash, bookmark: state?.bookmark ?? first };
}
