// Opens pasted text and files of any kind.

import { batch, signal } from "@preact/signals";
import { Puzzle } from "#page";
import { isNotice, needsPixels } from "../../js/common/describe.ts";
import type { FileJobs } from "../engine/file-jobs.ts";
import { active, outline } from "../state/document.ts";
import { addScenarios } from "../state/editing.ts";
import { describeFailure, describeWarnings, dialog, showError, showMessage } from "../state/messages.ts";
import { type DocumentInfo, openDocument } from "../state/opening.ts";
import { words } from "../state/preferences.ts";
import { loadProblems, problemWithId } from "../state/problems.ts";
import { solve } from "../state/solving.ts";
import { workspace } from "../state/workspace.ts";
import { draft, type Input, setDraft, withMeanings } from "./draft.ts";
import { fileJob } from "./file-job.ts";

export type Opened = Awaited<ReturnType<FileJobs["read"]>>;

/** The picture that the Picture dialog is showing. */
export const picture = signal<{ name: string; image: ImageBitmap; url: string } | undefined>(undefined);

const causeOf = (thrown: unknown) => (isNotice(thrown) ? thrown.cause : undefined);
/** Whether the parser had to guess what a symbol means, or which layer of a map to read. */
const isGuessed = ({ warnings }: Opened) =>
  warnings.some(({ cause }) => ["assumed", "priceOrWall", "layer"].includes(cause.code));
const messageAction = (label: string, action: () => Promise<void>) => ({
  label,
  run: () => action().catch(showError),
});
const readAs = (input: Input, format: string) =>
  messageAction(words.value.readAs(problemWithId(format)?.label ?? format), () =>
    openInput({ ...input, format }),
  );

async function showInDialog(input: Input) {
  await setDraft(input);
  dialog.value = "open";
}

/**
 * The buttons that read the input in another way: in another format, or with other meanings for its symbols.
 */
function alternativeActions(opened: Opened, input: Input) {
  const w = words.value.opening;
  const interpretation = opened.interpretation;
  const actions = opened.warnings.flatMap(({ cause }) => {
    if (cause.code === "alsoFits") return [readAs(input, cause.format)];
    if (cause.code === "alsoGrid") return [readAs(input, "grid")];
    if (cause.code !== "assumed" || !cause.swap.length || !interpretation) return [];
    return [
      messageAction(w.swap, () =>
        openInput({ ...input, hints: withMeanings(input.hints, interpretation, cause.swap) }),
      ),
    ];
  });
  return isGuessed(opened)
    ? [...actions, messageAction(w.changeSymbols, () => showInDialog(input))]
    : actions;
}

/** Opens mazes that have been parsed. With `input`, its warnings offer to read that in another way. */
export function openReading(opened: Opened, options: DocumentInfo, input?: Input) {
  const { snapshot, cases, warnings } = opened;
  openDocument(Puzzle.restore(snapshot), { ...options, cases });
  if (warnings.length)
    showMessage({
      kind: "warning",
      text: describeWarnings(warnings),
      actions: input && alternativeActions(opened, input),
    });
}

/** In the checker, an input is first read as a test case of the problem that is being checked. */
async function read({ source, format, hints }: Input) {
  const readIn = (chosen: string | undefined) => fileJob("read", { source, format: chosen, hints });
  const problem = format || hints ? undefined : workspace.value?.problem;
  if (!problem) return readIn(format);
  return readIn(problem).catch((thrown) => (isNotice(thrown) ? readIn(undefined) : Promise.reject(thrown)));
}

/**
 * Opens an input, or throws and leaves the screen unchanged. With `confirmsGuesses`, a maze whose symbols had
 * to be guessed is shown in the Open dialog first.
 */
export async function openInput(input: Input, confirmsGuesses = false) {
  const { source } = input;
  try {
    const opened = await read(input);
    if (confirmsGuesses && isGuessed(opened)) return await showInDialog(input);
    // A button that offers another problem shows its label.
    if (opened.warnings.some(({ cause }) => cause.code === "alsoFits")) await loadProblems();
    const isFile = typeof source !== "string";
    if (isFile && opened.interpretation) await setDraft(input);
    const name = input.name ?? ((isFile && source.name) || (opened.label ?? words.value.pastedMaze));
    openReading(opened, { name, isOwn: true }, input);
  } catch (thrown) {
    const cause = causeOf(thrown);
    // Some errors only mean that the input needs another kind of handling.
    if (cause?.code === "needsMap") return openScenarios(source, thrown);
    if (needsPixels(thrown) && typeof source !== "string") return previewPicture(source, thrown);
    if (cause?.code === "unknownSymbol" && input !== draft.value) return showInDialog(input);
    if (cause?.code !== "ambiguous") throw thrown;
    await loadProblems();
    dialog.value = undefined;
    showMessage({
      kind: "warning",
      text: describeFailure(thrown),
      actions: cause.formats.map((one) => readAs(input, one)),
    });
  }
}

/** Opens scenario files last, because they need their map. */
export async function openFiles(files: File[], format?: string) {
  const isScenarios = (file: File) => Number(/\.scen$/i.test(file.name));
  for (const file of files.toSorted((one, other) => isScenarios(one) - isScenarios(other)))
    await openInput({ source: file, format }, dialog.value === "open" && files.length === 1);
}

/** Adds a benchmark's scenarios, which are pairs of a start and a goal, to the map on screen. */
async function openScenarios(source: File | string, needsMapError: unknown) {
  const rethrow = (thrown: unknown) => {
    // A benchmark map has only blocks. If the maze on screen is not one, say that the map is missing.
    const isMapMissing =
      causeOf(thrown)?.code === "scenarioSize" && (outline.value.walls || !outline.value.blocks);
    throw isMapMissing ? needsMapError : thrown;
  };
  const snapshot = active.puzzle.snapshot();
  const { list, warnings } = await fileJob("scenarios", { source, snapshot }).catch(rethrow);
  batch(() => {
    dialog.value = undefined;
    addScenarios(list);
    solve();
    if (warnings.length) showMessage({ kind: "warning", text: describeWarnings(warnings) });
  });
}

/** Shows the file in the Picture dialog. `textError` says why it could not be read as text. */
async function previewPicture(file: File, textError: unknown) {
  const error = file.type.startsWith("image/") ? new Error(words.value.opening.notAnImage) : textError;
  const element = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  // Loading reads only the header, so the size is known before any pixel is decoded.
  await new Promise((resolve, reject) =>
    Object.assign(element, { onload: resolve, onerror: () => reject(error) }),
  );
  await fileJob("checkImage", { width: element.naturalWidth, height: element.naturalHeight });
  const image = await createImageBitmap(element).catch(() => Promise.reject(error));
  if (picture.value) URL.revokeObjectURL(picture.value.url);
  picture.value = { name: file.name, image, url: element.src };
  dialog.value = "picture";
}
