// Opening pasted text and files of any kind.

import { batch, signal } from "@preact/signals";
import { Puzzle } from "#core";
import { isNotice } from "../../common/describe.ts";
import type { FileJobs } from "../engine/file-jobs.ts";
import { held, outline } from "../state/document.ts";
import { addScenarios } from "../state/editing.ts";
import { complain, describeFailure, describeWarnings, dialog, tell } from "../state/messages.ts";
import { open } from "../state/opening.ts";
import { words } from "../state/preferences.ts";
import { problemWithId } from "../state/problems.ts";
import { solve } from "../state/solving.ts";
import { fileJob } from "./work.ts";

export type Opened = Awaited<ReturnType<FileJobs["read"]>>;
type Source = File | string;

/** The picture that waits in its dialog to be accepted. */
export const picture = signal<{ name: string; image: ImageBitmap; url: string } | undefined>(undefined);

const causeOf = (thrown: unknown) => (isNotice(thrown) ? thrown.cause : undefined);
const readAs = (source: Source, format: string) => ({
  label: words.value.readAs(problemWithId(format)?.label ?? format),
  run: () => openSource(source, format).catch(complain),
});

export function openReading(
  { snapshot, cases, warnings }: Opened,
  about: { name: string; isOwn?: boolean },
  source?: Source,
) {
  open(Puzzle.restore(snapshot), { ...about, cases });
  const others = warnings.flatMap(({ cause }) =>
    source && cause.code === "alsoFits" ? [readAs(source, cause.format)] : [],
  );
  if (warnings.length) tell({ kind: "warning", text: describeWarnings(warnings), actions: others });
}

/** Throws if it cannot be opened, and then nothing on screen has changed. */
export async function openSource(source: Source, format?: string) {
  if (typeof source !== "string" && source.type.startsWith("image/")) return previewPicture(source);
  try {
    const opened = await fileJob("read", { source, format });
    openReading(
      opened,
      {
        name: typeof source === "string" ? (opened.label ?? words.value.pastedMaze) : source.name,
        isOwn: true,
      },
      source,
    );
  } catch (thrown) {
    const cause = causeOf(thrown);
    if (cause?.code === "needsMap") return openScenarios(source, thrown);
    if (cause?.code === "notText" && typeof source !== "string") return previewPicture(source, thrown);
    if (cause?.code !== "ambiguous") throw thrown;
    dialog.value = undefined;
    tell({
      kind: "warning",
      text: describeFailure(thrown),
      actions: cause.formats.map((one) => readAs(source, one)),
    });
  }
}

/** A map goes before its scenarios. */
export async function openFiles(files: File[], format?: string) {
  const isScenarios = (file: File) => Number(/\.scen$/i.test(file.name));
  for (const file of files.toSorted((one, other) => isScenarios(one) - isScenarios(other)))
    await openSource(file, format);
}

async function openScenarios(source: Source, needsMap: unknown) {
  const scenarios = await fileJob("scenarios", { source, snapshot: held.puzzle.snapshot() }).catch(
    (thrown) => {
      throw causeOf(thrown)?.code === "scenarioSize" && (outline.value.walls || !outline.value.blocks)
        ? needsMap
        : thrown;
    },
  );
  batch(() => {
    dialog.value = undefined;
    addScenarios(scenarios);
    solve();
  });
}

async function previewPicture(file: File, otherwise: unknown = new Error(words.value.notAnImage)) {
  const element = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  // Loading reads only the header, so the size is known before any pixel is decoded.
  await new Promise((resolve, reject) =>
    Object.assign(element, { onload: resolve, onerror: () => reject(otherwise) }),
  );
  await fileJob("checkImage", { width: element.naturalWidth, height: element.naturalHeight });
  const image = await createImageBitmap(element);
  if (picture.value) URL.revokeObjectURL(picture.value.url);
  picture.value = { name: file.name, image, url: element.src };
  dialog.value = "picture";
}
