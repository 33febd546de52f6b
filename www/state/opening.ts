// Opens a document in place of the current one, which is saved first.

import { batch } from "@preact/signals";
import { Puzzle, type SavedStep } from "#page";
import type { Notice } from "#tools";
import { newId } from "../storage/lineage.ts";
import { type MazeRecord, RECORD_VERSION } from "../storage/records.ts";
import { noteOpening } from "./address.ts";
import { type Case, lesson, type MazeDocument, outline, picked, show, walking } from "./document.ts";
import { beginSitting, noteVersion } from "./editing.ts";
import { keepNow, markAsStored } from "./keeping.ts";
import { rival } from "./lanes.ts";
import { dialog, message } from "./messages.ts";
import { live, solve } from "./solving.ts";
import { carving, load } from "./timeline.ts";
import { isTouchScreen, pointer, special, tool } from "./tools.ts";
import { workspace } from "./workspace.ts";

export interface Opening extends Partial<MazeDocument> {
  name: string;
  /** True if it was imported or generated. It is then saved even before it is edited. */
  isOwn?: boolean;
  undo?: SavedStep[];
  lesson?: typeof lesson.value;
}

interface Manner {
  solved?: boolean;
  cuts?: Uint32Array;
}

/** Takes ownership of the puzzle, which is the current test case. */
export function open(puzzle: Puzzle, opening: Opening, { solved = true, cuts }: Manner = {}) {
  const { id = newId(), name, lineage = [], cases: given = [], current = 0, isOwn, undo = [] } = opening;
  const { step, play, finding, pick, rival: second } = puzzle.takeView();
  const cases =
    finding && !given[current]?.failure
      ? given.toSpliced(current, 1, {
          ...given[current],
          failure: { number: current + 1, ...finding },
        } as Case)
      : given;
  // A maze from storage already has the question that the user chose.
  if (!opening.id) puzzle.preferSteps();
  keepNow();
  // The mazes that are opened while checking a program share one history entry.
  noteOpening(!workspace.value);
  batch(() => {
    dialog.value = message.value = carving.value = pointer.value = undefined;
    [rival.value, lesson.value] = [
      second && { algorithm: second.algorithm, heuristic: second.heuristic, weight: second.weight },
      opening.lesson,
    ];
    live.value = false;
    walking.value = play;
    beginSitting();
    show(puzzle, { id, name, lineage, cases, current }, undo);
    if (isOwn) noteVersion();
    const { walls, doors, blocks, origin, start, rules } = outline.value;
    if (walls || doors || blocks || origin) tool.value = walls || doors ? "wall" : "block";
    if (origin && !blocks && rules.includes("rubble")) [tool.value, special.value] = ["mark", "%"];
    // On a touch screen, a user who has just opened a link wants to look around and not to draw.
    if (isTouchScreen() && !isOwn && !lineage.length && solved) tool.value = "pan";
    if (pick) picked.value = { turns: pick[0], doors: pick[1] };
    if (solved && start && !play) solve(step ?? "play", second?.nudges);
    if (cuts?.length) {
      carving.value = cuts;
      load(cuts.length / 2, "play");
    }
  });
}

/** Pass `puzzle` if the current test case is already unpacked. */
export function openRecord(record: MazeRecord, manner?: Manner, puzzle?: Puzzle) {
  const { version, cases, current } = record;
  if (version > RECORD_VERSION) throw { line: undefined, cause: { code: "newer", version } } satisfies Notice;
  const shown = puzzle ?? Puzzle.unpack(cases[current]?.packed as Uint8Array);
  keepNow();
  batch(() => {
    open(shown, record, manner);
    markAsStored();
  });
}
