// Every change to the document. Each is one step of its undo history, and one new version to save.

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
/** The fields that the last step set, if it was a question. */
let lastAsked: string | undefined;

/** Call when a document is opened. */
export function beginSitting() {
  [sitting, lastAsked] = [newId(), undefined];
}

/** Makes the document the user's own work, in a version after the one on screen. */
export function noteVersion() {
  doc.value = { ...doc.value, lineage: advanced(doc.value.lineage, sitting) };
}

function noteDrawing() {
  // The carving led to the maze as it was.
  carving.value = undefined;
  noteRevision();
}

function commitDrawing() {
  lastAsked = undefined;
  noteDrawing();
  noteVersion();
}

/** Runs a step of the editor, after any stroke under way. */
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

/** Asking about someone else's maze does not make it one's own. */
function commitIfOwn(isOfQuestion = false) {
  noteRevision(isOfQuestion);
  if (doc.value.lineage.length) noteVersion();
}

/** Throws, and changes nothing, if the question is not valid. Typing on in one field is one step. */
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

/** For what follows from the last change, or from a change of view: no step, and no new version. */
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

/** The chosen algorithm goes along, so that it can be tried on each case. */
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

/** Turns to the case that the step is in. */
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
