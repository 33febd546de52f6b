// Putting a maze on the canvas: from the address, from storage, or from whatever made one.

import { batch } from "@preact/signals";
import { Puzzle } from "#core";
import { isNotice } from "../../common/describe.ts";
import { FIRST_VISIT } from "../first-visit.ts";
import { protectAddress, readAddress } from "./address.ts";
import { keepNow } from "./keeping.ts";
import { complain, dialog, message } from "./messages.ts";
import { updateAndRetry } from "./offline.ts";
import { words } from "./preferences.ts";
import { type MazeRecord, readRecord } from "./records.ts";
import { edited, held, newId, outline, type Sheet, show } from "./sheet.ts";
import { live, rival, solve } from "./solving.ts";
import { carving, load } from "./timeline.ts";
import { tool } from "./tools.ts";

interface Manner {
  solved?: boolean;
  cuts?: Uint32Array;
}

/** Always as a sheet of its own, so that nothing saved is overwritten. */
export function open(
  puzzle: Puzzle,
  sheet: Partial<Sheet> & { name: string },
  { solved = true, cuts }: Manner = {},
) {
  keepNow();
  batch(() => {
    dialog.value = message.value = rival.value = carving.value = undefined;
    live.value = false;
    show(puzzle, { id: newId(), cases: [], current: 0, ...sheet });
    const { walls, doors, blocks, origin, step, start } = outline.value;
    if (walls || doors || blocks || origin) tool.value = walls || doors ? "wall" : "block";
    if (solved && start) solve(step ?? "play");
    if (cuts?.length) {
      carving.value = cuts;
      load(cuts.length / 2, "play");
    }
  });
}

export function openRecord(record: MazeRecord, manner?: Manner, newer?: Puzzle) {
  const { id, name, cases, current, scenarios, revision } = record;
  const puzzle = newer ?? Puzzle.unpack(cases[current]?.packed ?? new Uint8Array());
  batch(() => {
    open(
      puzzle,
      { id, name, cases: cases.length > 1 ? cases : [], current, scenarios, saved: revision },
      manner,
    );
    edited.value = false;
  });
}

const openFirstVisit = () =>
  open(Puzzle.ofLink(FIRST_VISIT), { name: words.value.lessons.examples.threeRoutes[0] }, { solved: false });

/** A link that fails leaves the screen as it is. */
export async function openAddress() {
  const { hash, state } = readAddress();
  const manner = { solved: state?.live ?? true };
  try {
    const linked = hash.length > 1 ? Puzzle.ofLink(hash) : undefined;
    // The link has the maze; the record adds its name and its other cases.
    const record = state?.sheet ? await readRecord(state.sheet).catch(() => undefined) : undefined;
    if (record) openRecord(record, manner, linked);
    else if (linked) open(linked, { name: state?.name ?? words.value.sharedMaze }, manner);
    else if (!held.puzzle) openFirstVisit();
  } catch (thrown) {
    protectAddress();
    if (!held.puzzle) openFirstVisit();
    complain(thrown);
    if (isNotice(thrown) && thrown.cause.code === "newer") await updateAndRetry();
  }
}
