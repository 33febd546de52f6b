// Saves the document and updates the address bar after each change.
//
// Both need the maze *packed*, which means compressed into the bytes of a link. A document is saved only once
// it is the user's *own* work: once they have edited, imported or generated it.

import { computed, effect, untracked } from "@preact/signals";
import { fragment } from "#page";
import { thumbnail } from "../canvas/thumbnail.ts";
import { descendsFrom } from "../storage/lineage.ts";
import { RECORD_VERSION } from "../storage/records.ts";
import { journalPendingSaves, save } from "../storage/saver.ts";
import { writeAddress } from "./address.ts";
import {
  active,
  cachePacked,
  doc,
  finding,
  isDrawing,
  isPacked,
  lesson,
  type MazeDocument,
  revision,
  selectedTradeoff,
  undoable,
  walking,
  wholeDocument,
} from "./document.ts";
import { bumpVersion, endStroke } from "./editing.ts";
import { inspecting } from "./inspecting.ts";
import { message, showMessage } from "./messages.ts";
import { isQuickToPack, packInWorker, packShown } from "./packing.ts";
import { comparison } from "./panes.ts";
import { words } from "./preferences.ts";
import { autoSolve } from "./solving.ts";
import { pausedStep, stepOffsets } from "./timeline.ts";
import { workspace } from "./workspace.ts";

/** A large maze is packed only after this long without a change. */
const PAUSE_MS = 400;
/** Longer addresses slow the browser's history down. Share still makes links up to the limit. */
const MAX_ADDRESS_BYTES = 48_000;

/** The offsets as text, so that a new array with the same numbers does not count as a change. */
const stepOffsetsKey = computed(() => stepOffsets.value.join());

/** The document as it was last passed to the saver. */
let lastSaved: MazeDocument | undefined;
/** True if the screen has changes that are not yet in the address bar or in storage. */
let isDirty = false;
/** True once the user has been told that this maze is too large for the address bar. */
let hasExplainedAddress = false;

/** Call this after opening a document from storage, so that it is not written back unchanged. */
export function markAsStored() {
  lastSaved = doc.peek();
}

async function store(whole: MazeDocument, fitsAddress: boolean) {
  lastSaved = doc.peek();
  const metadata = { version: RECORD_VERSION, updated: Date.now(), thumbnail: thumbnail() };
  const stored = await save({ ...whole, ...metadata, undo: active.editor.savedSteps() });
  if (!stored) return;
  if (stored.id !== whole.id) {
    // It was saved as a copy, or the same input was already saved under another id.
    const isCopy = descendsFrom(stored.lineage, whole.lineage);
    const { id, name } = stored;
    const { lineage } = isCopy ? whole : stored;
    if (isCopy) showMessage({ kind: "warning", text: words.value.savedAsCopy });
    if (doc.value.lineage === whole.lineage) doc.value = { ...doc.value, id, name, lineage };
  } else if (!fitsAddress && !hasExplainedAddress && !message.value && doc.value.id === whole.id) {
    hasExplainedAddress = true;
    showMessage({ kind: "note", text: words.value.notInAddress });
  }
}

function saveAndUpdateAddress() {
  isDirty = false;
  const whole = wholeDocument();
  const { id, name, lineage, cases, current } = whole;
  const isOwn = lineage.length > 0;
  // The link also holds what the user is looking at, such as a paused step, unless packing again would be
  // slow.
  const hasView =
    isQuickToPack() &&
    (selectedTradeoff.value ||
      comparison.value ||
      walking.value ||
      lesson.value ||
      inspecting.value ||
      finding.value ||
      pausedStep.value !== undefined);
  const packed = hasView ? packShown() : (cases[current]?.packed as Uint8Array);
  const fitsAddress = packed.length <= MAX_ADDRESS_BYTES;
  // A long link stays in the address bar unchanged. Once the user edits the maze, it must go to storage.
  if (!fitsAddress && !isOwn) return void (undoable.value.undo && bumpVersion());
  if (isOwn && doc.value !== lastSaved) store(whole, fitsAddress);
  if (fitsAddress) hasExplainedAddress = false;
  const bookmark = {
    name,
    live: autoSolve.value,
    saved: isOwn ? { id, lineage, current } : undefined,
    workspace: workspace.value,
  };
  writeAddress({ hash: fitsAddress ? `#${fragment(packed)}` : "", bookmark });
}

/** Call this before the document is replaced or the page is closed. */
export function flushAutosave() {
  endStroke();
  if (isDirty) saveAndUpdateAddress();
}

/** Returns a function that cancels the save. */
function saveAfterPause() {
  const controller = new AbortController();
  const finish = (bytes?: Uint8Array) => {
    if (controller.signal.aborted) return;
    if (bytes) cachePacked(bytes);
    saveAndUpdateAddress();
  };
  // If the worker fails, the maze is packed on the main thread instead.
  const pack = () => packInWorker(active.puzzle.snapshot(), controller.signal).then(finish, () => finish());
  const timer = setTimeout(pack, PAUSE_MS);
  return () => {
    clearTimeout(timer);
    controller.abort();
  };
}

/** Returns whether the page can close without losing any work. */
function beforeLeaving() {
  flushAutosave();
  return journalPendingSaves();
}

/** With `skipsFirst`, the address bar is left alone until something changes. */
export function startAutosave(skipsFirst: boolean) {
  let isSkipped = skipsFirst;
  effect(() => {
    // Reading these signals makes the effect run again whenever one of them changes.
    void [
      doc.value,
      revision.value,
      selectedTradeoff.value,
      walking.value,
      comparison.value,
      lesson.value,
      inspecting.value,
      workspace.value,
      stepOffsetsKey.value,
      autoSolve.value,
      isQuickToPack() && pausedStep.value,
    ];
    if (isDrawing.value || isSkipped) return;
    isDirty = true;
    // If `saveAfterPause` returns its cancel function, the effect calls that at the next change.
    return untracked(isQuickToPack() || isPacked() ? saveAndUpdateAddress : saveAfterPause);
  });
  isSkipped = false;
  addEventListener("beforeunload", (event) => beforeLeaving() || event.preventDefault());
  addEventListener("pagehide", beforeLeaving);
  // A phone may kill a hidden tab without any further event.
  document.addEventListener("visibilitychange", () => document.hidden && beforeLeaving());
}
