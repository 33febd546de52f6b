// Once edits settle, puts the maze in the address bar and in the browser's storage.

import { effect, untracked } from "@preact/signals";
import { fragment } from "#core";
import { thumbnail } from "../canvas/thumbnail.ts";
import { coreRunner } from "../engine/modules.ts";
import { isAddressProtected, writeAddress } from "./address.ts";
import { complain, tell } from "./messages.ts";
import { words } from "./preferences.ts";
import { type MazeRecord, RECORD_VERSION, writeRecord } from "./records.ts";
import {
  area,
  asked,
  casesWith,
  edited,
  held,
  newId,
  opening,
  outline,
  revision,
  type Sheet,
  sheet,
  stroking,
} from "./sheet.ts";
import { live } from "./solving.ts";
import { pausedStep } from "./timeline.ts";

/** A larger maze is packed in a worker, and only after a pause. */
const MOST_CELLS_AT_ONCE = 90_000;
const PAUSE_MS = 400;
/** Longer addresses slow the browser's history down. Share still makes links up to the limit. */
const MOST_ADDRESS_BYTES = 48_000;

/** By sheet: the record that it is saved in. */
const saves = new Map<string, { id: string; revision: number; content?: string }>();
let writing = Promise.resolve();
let unsaved = 0;
let hasWarned = false;
/** Packs a large maze now if its pause is not over. */
let hurry: (() => void) | undefined;

/** The maze as it is at the call, with the timeline's position. */
export async function pack() {
  held.puzzle.setStep(pausedStep.peek());
  if (area() <= MOST_CELLS_AT_ONCE) return held.puzzle.pack();
  const [runner, snapshot] = [coreRunner(), held.puzzle.snapshot()];
  try {
    await runner.run("take", snapshot, undefined, [snapshot.buffer as ArrayBuffer]);
    return await runner.run("pack", undefined);
  } finally {
    runner.stop();
  }
}

/** It differs from the sheet's own id once another tab has forced a copy. */
export const recordIdOf = ({ id }: Sheet) => saves.get(id)?.id ?? id;

async function save(of: Sheet, content: string, record: Omit<MazeRecord, "id" | "revision">) {
  const known = saves.get(of.id) ?? { id: of.id, revision: of.saved ?? 0 };
  if (known.content === content) return;
  let next = { id: known.id, revision: known.revision + 1 };
  if (!(await writeRecord({ ...record, ...next }))) {
    next = { id: newId(), revision: 1 };
    await writeRecord({ ...record, ...next, name: words.value.copyOf(record.name) });
    tell({ kind: "warning", text: words.value.savedAsCopy });
    if (history.state?.sheet === known.id) history.replaceState({ ...history.state, sheet: next.id }, "");
  }
  saves.set(of.id, { ...next, content });
}

/** Everything about the sheet is read before the first wait, since another may be opened during it. */
function keep(content: string, isAsOpened: boolean) {
  const [of, shown, isLive, { width, height }] = [sheet.value, opening.value, live.value, outline.value];
  const isAsSaved = isAsOpened || saves.get(of.id)?.content === content;
  const mustSave = edited.value || of.isOwn || of.scenarios || of.saved || saves.has(of.id);
  const picture = !isAsSaved && (mustSave || area() > MOST_CELLS_AT_ONCE / 4) ? thumbnail() : "";
  const [packing, cases] = [pack(), casesWith(new Uint8Array())];
  unsaved += 1;
  const finish = async () => {
    const packed = await packing;
    const fits = packed.length <= MOST_ADDRESS_BYTES;
    if (shown === opening.peek() && (edited.peek() || shown > 1 || !isAddressProtected())) {
      if (!fits && location.hash) tell({ kind: "note", text: words.value.notInAddress });
      writeAddress(fits ? fragment(packed) : undefined, {
        sheet: recordIdOf(of),
        live: isLive,
        name: of.name,
      });
    }
    if (isAsSaved || (fits && !mustSave)) return;
    const all = cases.length
      ? cases.map((one, index) => (index === of.current ? { ...one, packed } : one))
      : [{ packed, width, height, verdict: undefined }];
    const record = {
      version: RECORD_VERSION,
      name: of.name,
      updated: Date.now(),
      thumbnail: picture,
      cases: all,
      current: of.current,
      scenarios: of.scenarios,
    };
    writing = writing.then(() => save(of, content, record)).catch(warnOnce);
    await writing;
  };
  finish()
    .catch(complain)
    .finally(() => {
      unsaved -= 1;
    });
}

function warnOnce() {
  if (!hasWarned) tell({ kind: "warning", text: words.value.storageFailed });
  hasWarned = true;
}

/** Call before another maze replaces this one. */
export function keepNow() {
  hurry?.();
}

export function startKeeping() {
  let asOpened = { id: "", content: "" };
  effect(() => {
    const { id, current, saved, scenarios, cases } = sheet.value;
    const content = JSON.stringify([
      revision.value,
      asked.value,
      current,
      cases[current]?.verdict,
      scenarios?.length,
    ]);
    void [live.value, area() <= MOST_CELLS_AT_ONCE && pausedStep.value];
    if (stroking.value) return;
    // Merely opening a saved maze must not write it, or a second tab would take it from the first.
    if (asOpened.id !== id) {
      asOpened = { id, content };
      if (saved) saves.delete(id);
    }
    const run = () => {
      hurry = undefined;
      untracked(() => keep(content, saved !== undefined && content === asOpened.content));
    };
    if (area() <= MOST_CELLS_AT_ONCE) return run();
    const timer = setTimeout(run, PAUSE_MS);
    hurry = run;
    return () => clearTimeout(timer);
  });
  addEventListener("beforeunload", (event) => {
    if (area() > MOST_CELLS_AT_ONCE && edited.value && (hurry || unsaved)) event.preventDefault();
  });
}
