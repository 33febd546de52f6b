// Opens the maze that the URL refers to: at start-up, and after Back, Forward or a new link.
//
// A *record* is a saved document, and a *lineage* is the version history of a document.

import { batch } from "@preact/signals";
import { Puzzle } from "#page";
import { isNotice } from "../../js/common/describe.ts";
import { FIRST_VISIT } from "../first-visit.ts";
import { descendsFrom, newId } from "../storage/lineage.ts";
import type { MazeRecord } from "../storage/records.ts";
import { findSaved, listSaved, retryPendingSaves } from "../storage/saver.ts";
import { type Bookmark, claimAddress, isOnOwnEntry, protectAddress, readAddress } from "./address.ts";
import { flushAutosave } from "./autosave.ts";
import { active, doc, revision } from "./document.ts";
import { message, showError, showMessage } from "./messages.ts";
import { updateAndRetry } from "./offline.ts";
import { openDocument, openRecord } from "./opening.ts";
import { words } from "./preferences.ts";
import { isEmbedded, isInPlayground, workspace } from "./workspace.ts";

/** Lets a navigation that has waited for storage see that a later one has started. */
let navigationCount = 0;

function offerRecord(text: string, label: string, record: MazeRecord) {
  // Read the record again, since another tab may have changed it while the offer was shown.
  const openLatest = async () => openRecord((await findSaved(record.id, record.lineage)) ?? record);
  showMessage({ kind: "offer", text, actions: [{ label, run: () => openLatest().catch(showError) }] });
}

/** `leftId` is the checker's maze, if the user has just left that view. */
async function offerLastDrawing(leftId: string) {
  const w = words.value;
  const revisionBefore = revision.value;
  const last = (await listSaved()).find((record) => !record.deleted && record.id !== leftId);
  if (last && revisionBefore === revision.value && !message.value)
    offerRecord(w.lastDrawing(last.name), w.carryOn, last);
}

function openFirstVisit() {
  openDocument(Puzzle.ofLink(FIRST_VISIT), { name: words.value.firstMaze }, { solved: false });
}

/** Compares the two without the timeline's position and the other view state that a link may hold. */
const isSameCase = (puzzle: Puzzle, packed: Uint8Array | undefined) =>
  Puzzle.restore(puzzle.snapshot()).packAs({ step: undefined, play: false, pick: undefined }).join() ===
  packed?.join();

/**
 * Reopens a saved document from a history entry. The entry's link holds one test case, as it was last shown
 * there. The record holds the whole document, and may be newer.
 */
function reopen(record: MazeRecord, linked: Puzzle | undefined, { saved, live }: Bookmark) {
  const { lineage = [], current = record.current } = saved ?? {};
  const includesVersion = descendsFrom(record.lineage, lineage);
  const isLatest =
    includesVersion &&
    (!linked || descendsFrom(lineage, record.lineage) || isSameCase(linked, record.cases[current]?.packed));
  // Show the record, unless the link holds an earlier or a different version.
  if (isLatest || !linked) return openRecord({ ...record, current }, { solved: live }, linked);
  openDocument(linked, { ...record, lineage, current, undo: [] }, { solved: live });
  if (includesVersion) offerRecord(words.value.earlierVersion, words.value.openLatest, record);
}

/** Returns whether it succeeded. A link that fails to open leaves the screen unchanged. */
export async function openAddress() {
  const navigationId = ++navigationCount;
  const { hash, bookmark } = readAddress();
  try {
    // `#check=PROBLEM` and `#result=TOKEN` open the workspace. Any other text after the # is a maze.
    const [isWorkspace, key, value] = /^#(check|result)=(.*)/.exec(hash) ?? [];
    const linked = hash.length > 1 && !isWorkspace ? Puzzle.ofLink(hash) : undefined;
    flushAutosave();
    const record = bookmark?.saved && (await findSaved(bookmark.saved.id, bookmark.saved.lineage));
    // While we waited for storage, the user may have navigated again, or edited the old document.
    if (navigationId !== navigationCount) return true;
    flushAutosave();
    claimAddress();
    const leftId = workspace.value ? doc.value.id : "";
    const request = key === "result" ? { result: value } : { problem: value || undefined, isNew: true };
    batch(() => {
      if (!isEmbedded) workspace.value = isWorkspace ? request : bookmark?.workspace;
      if (record) reopen(record, linked, bookmark);
      else if (!linked) openFirstVisit();
      else if (bookmark)
        openDocument(linked, { id: newId(), name: bookmark.name }, { solved: bookmark.live });
      else openDocument(linked, { name: words.value.sharedMaze });
    });
    if (!record && isInPlayground.value && (!hash.slice(1) || hash === `#${FIRST_VISIT}`))
      offerLastDrawing(leftId);
    else retryPendingSaves();
    return true;
  } catch (thrown) {
    protectAddress();
    if (!active.puzzle) openFirstVisit();
    showError(thrown);
    if (isNotice(thrown) && thrown.cause.code.startsWith("newer")) await updateAndRetry();
    return false;
  }
}

export function listenToNavigation() {
  addEventListener("popstate", () => (isOnOwnEntry() ? ++navigationCount : openAddress()));
}
