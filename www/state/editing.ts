// All the edits of the document. Each is one undo step, and one new version to save.

import { batch } from "@preact/signals";
import { type Brush, type Changes, type Heading, Puzzle, type Scenario } from "#page";
import { advanced, newId } from "../storage/lineage.ts";
import {
  annotateCase,
  doc,
  held,
  noteRevision,
  question,
  show,
  stroking,
  wholeDocument,
} from "./document.ts";
import { carving } from "./timeline.ts";

export const HEADINGS: Heading[] = ["north", "east", "south", "west"];

let sitting = newId();
/** The names of the fields that the last undo step set, if it edited the question. */
let lastAsked: string | undefined;

/** Starts a new editing session. Call this when a document is opened. */
export function beginSitting() {
  [sitting, lastAsked] = [newId(), undefined];
}

/** Creates a new version of the document. This marks it as the user's own work, so it will be saved. */
export function noteVersion() {
  doc.value = { ...doc.value, lineage: advanced(doc.value.lineage, sitting) };
}

function noteDrawing() {
  // The generator's animation no longer matches the maze.
  carving.value = undefined;
  noteRevision();
}

function commitDrawing() {
  lastAsked = undefined;
  noteDrawing();
  noteVersion();
}

/** Finishes any stroke in progress, then runs one editor operation. */
function change(step: () => boolean, commit = commitDrawing) {
  batch(() => {
    release();
    if (step()) commit();
  });
}

export function press(brush: Brush, x: number, y: number) {
  batch(() => {
    stroking.value = true;
    if (held.editor.press(held.puzzle, brush, x, y)) noteDrawing();
  });
}

export function drag(x: number, y: number, straight: boolean) {
  if (held.editor.drag(held.puzzle, x, y, straight)) batch(noteDrawing);
}

export function release() {
  if (!stroking.value) return;
  batch(() => {
    stroking.value = false;
    const result = held.editor.release(held.puzzle);
    if (result === "changed") commitDrawing();
    if (result === "tappedStart")
      ask({ heading: HEADINGS[HEADINGS.indexOf(question.value.heading as Heading) + 1] ?? null });
  });
}

export function abandon() {
  batch(() => {
    stroking.value = false;
    if (held.editor.cancel(held.puzzle)) noteDrawing();
  });
}

export const clear = () => change(() => held.editor.clear(held.puzzle));

export const resize = (width: number, height: number, floors: number) =>
  change(() => held.editor.resize(held.puzzle, width, height, floors));

/** Changing only the question of a shared maze does not make it the user's own work. */
function commitIfOwn(isOfQuestion = false) {
  noteRevision(isOfQuestion);
  if (doc.value.lineage.length) noteVersion();
}

/** Throws and changes nothing if the question is invalid. Continued typing in one field is one undo step. */
export function ask(fields: Changes, isTypingOn = false) {
  const names = Object.keys(fields).join();
  change(
    () => held.editor.ask(held.puzzle, fields, isTypingOn && names === lastAsked),
    () => {
      lastAsked = names;
      commitIfOwn(!fields.from && !fields.to);
    },
  );
}

/**
 * Changes the question without a new undo step or version, for changes that the user did not make directly.
 */
export function amend(fields: Changes) {
  if (!held.editor.ask(held.puzzle, fields, true)) return;
  batch(() => {
    noteRevision();
    annotateCase({});
  });
}

export function addScenarios(list: Scenario[]) {
  batch(() => {
    ask({ from: list[0]?.from, to: list[0]?.to, diagonal: true, minimize: ["cost"] });
    annotateCase({ scenarios: { list } });
    noteVersion();
  });
}

/**
 * Switches to another test case. The chosen algorithm stays selected, so that it can be tried on each one.
 */
export function showCase(current: number) {
  if (current === doc.value.current) return;
  batch(() => {
    release();
    const [whole, { algorithm }] = [wholeDocument(), question.value];
    show(Puzzle.unpack(whole.cases[current]?.packed as Uint8Array), { ...whole, current });
    lastAsked = undefined;
    amend({ algorithm });
  });
}

/** Runs an undo or a redo, after switching to the test case that it belongs to. */
function retrace(inCase: number | undefined, step: () => boolean) {
  if (inCase === undefined) return;
  batch(() => {
    showCase(inCase);
    lastAsked = carving.value = undefined;
    change(step, commitIfOwn);
  });
}

export function undo() {
  if (stroking.value) abandon();
  else retrace(held.editor.undoCase(), () => held.editor.undo(held.puzzle));
}

export function redo() {
  if (!stroking.value) retrace(held.editor.redoCase(), () => held.editor.redo(held.puzzle));
}
