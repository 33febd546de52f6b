// Saves the document and updates the address bar after each change.

import { computed, effect, untracked } from "@preact/signals";
import { fragment } from "#page";
import { thumbnail } from "../canvas/thumbnail.ts";
import { descends } from "../storage/lineage.ts";
import { RECORD_VERSION } from "../storage/records.ts";
import { save, secure } from "../storage/saver.ts";
import { writeAddress } from "./address.ts";
import {
  doc,
  finding,
  held,
  isPacked,
  lesson,
  type MazeDocument,
  notePacked,
  picked,
  revision,
  stroking,
  undoable,
  walking,
  wholeDocument,
} from "./document.ts";
import { noteVersion, release } from "./editing.ts";
import { rival } from "./lanes.ts";
import { message, tell } from "./messages.ts";
import { isQuickToPack, packInWorker, packShown } from "./packing.ts";
import { words } from "./preferences.ts";
import { live } from "./solving.ts";
import { nudges, pausedStep } from "./timeline.ts";

/** A large maze is packed only after this long without a change. */
const PAUSE_MS = 400;
/** Longer addresses slow the browser's history down. Share still makes links up to the limit. */
const MAX_ADDRESS_BYTES = 48_000;

const nudged = computed(() => nudges.value.join());

/** The document as it was last passed to the saver. */
let handedOver: MazeDocument | undefined;
/** True if the screen has changes that are not yet in the address bar or in storage. */
let isOwed = false;
/** True once the user has been told that this maze is too large for the address bar. */
let hasExplainedAddress = false;

export function markAsStored() {
  handedOver = doc.peek();
}

async function store(whole: MazeDocument, fitsAddress: boolean) {
  handedOver = doc.peek();
  const about = { version: RECORD_VERSION, updated: Date.now(), thumbnail: thumbnail() };
  const stored = await save({ ...whole, ...about, undo: held.editor.savedSteps() });
  if (!stored) return;
  if (stored.id !== whole.id) {
    // It was saved as a copy, or the same input was already saved under another id.
    const isCopy = descends(stored.lineage, whole.lineage);
    const { id, name, lineage } = { ...stored, ...(isCopy && { lineage: whole.lineage }) };
    if (isCopy) tell({ kind: "warning", text: words.value.savedAsCopy });
    if (doc.value.lineage === whole.lineage) doc.value = { ...doc.value, id, name, lineage };
  } else if (!fitsAddress && !hasExplainedAddress && !message.value && doc.value.id === whole.id) {
    hasExplainedAddress = true;
    tell({ kind: "note", text: words.value.notInAddress });
  }
}

function keep() {
  isOwed = false;
  const whole = wholeDocument();
  const { id, name, lineage, cases, current } = whole;
  const isOwn = lineage.length > 0;
  const hasView =
    isQuickToPack() &&
    (picked.value || rival.value || walking.value || finding.value || pausedStep.value !== undefined);
  const packed = hasView ? packShown() : (cases[current]?.packed as Uint8Array);
  const fitsAddress = packed.length <= MAX_ADDRESS_BYTES;
  // A long link stays in the address bar unchanged. Once the user edits the maze, it must go to storage.
  if (!fitsAddress && !isOwn) return void (undoable.value.undo && noteVersion());
  if (isOwn && doc.value !== handedOver) store(whole, fitsAddress);
  if (fitsAddress) hasExplainedAddress = false;
  const bookmark = {
    name,
    live: live.value,
    saved: isOwn ? { id, lineage, current } : undefined,
    lesson: lesson.value,
  };
  writeAddress({ hash: fitsAddress ? `#${fragment(packed)}` : "", bookmark });
}

/** Call this before the document is replaced or the page is closed. */
export function keepNow() {
  release();
  if (isOwed) keep();
}

/** Returns a function that cancels the save. */
function keepAfterPause() {
  const stopping = new AbortController();
  const finish = (bytes?: Uint8Array) => {
    if (stopping.signal.aborted) return;
    if (bytes) notePacked(bytes);
    keep();
  };
  // If the worker fails, the maze is packed on the main thread instead.
  const pack = () => packInWorker(held.puzzle.snapshot(), stopping.signal).then(finish, () => finish());
  const timer = setTimeout(pack, PAUSE_MS);
  return () => {
    clearTimeout(timer);
    stopping.abort();
  };
}

function beforeLeaving() {
  keepNow();
  return secure();
}

/** With `skipsFirst`, the address bar is left alone until something changes. */
export function startKeeping(skipsFirst: boolean) {
  let isSkipped = skipsFirst;
  effect(() => {
    void [
      doc.value,
      revision.value,
      picked.value,
      walking.value,
      rival.value,
      lesson.value,
      nudged.value,
      live.value,
      isQuickToPack() && pausedStep.value,
    ];
    if (stroking.value || isSkipped) return;
    isOwed = true;
    return untracked(isQuickToPack() || isPacked() ? keep : keepAfterPause);
  });
  isSkipped = false;
  addEventListener("beforeunload", (event) => beforeLeaving() || event.preventDefault());
  addEventListener("pagehide", beforeLeaving);
  // A phone may kill a hidden tab without any further event.
  document.addEventListener("visibilitychange", () => document.hidden && beforeLeaving());
}
