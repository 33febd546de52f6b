// Exports and downloads the document as a file.

import type { ExportOptions } from "../../js/common/exporting.ts";
import { EXTENSIONS, type Target } from "../../js/common/targets.ts";
import { active, doc, viewAt } from "../state/document.ts";
import { problemWithId } from "../state/problems.ts";
import { fileJob } from "./file-job.ts";

const MAX_DRAWN_CHARACTERS = 3_000_000;

export const supportsSeveralCases = (target: Target) =>
  target === "json" || Boolean(problemWithId(target)?.hasSeveralCases);

/** Exports every test case, unless the format can hold only one. */
export function exportDocument(target: Target, options: ExportOptions = {}, onlyCurrent = false) {
  const { cases, current } = doc.value;
  const chosen =
    onlyCurrent || !supportsSeveralCases(target)
      ? { cases: cases.slice(current, current + 1), current: 0 }
      : { cases, current };
  return fileJob("write", {
    ...chosen,
    snapshot: active.puzzle.snapshotAs({ ...viewAt(undefined), comparison: undefined }),
    target,
    options,
  });
}

export function download(content: Blob, name: string) {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(content),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Browsers render an SVG on the main thread, so a longer one would freeze the page. */
export const isQuickToDraw = (svg: string) => svg.length <= MAX_DRAWN_CHARACTERS;

export const svgBlob = (svg: string) => new Blob([svg], { type: "image/svg+xml" });

/** Renders the SVG, and embeds its maze in the PNG. */
async function pngBlob(svg: string) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svgBlob(svg)) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  URL.revokeObjectURL(image.src);
  const png = await fileJob("embedMazeInPng", { png: await canvas.convertToBlob(), svg });
  return new Blob([png as Uint8Array<ArrayBuffer>], { type: "image/png" });
}

/** The extensions of the files that a maze may have been opened from. Any other dot is part of its name. */
const FILE_EXTENSION =
  /\.(txt|in|out|dat|csv|tsv|json|toml|map|scen|maze?|num|tmx|tmj|ldtkl?|xml|svg|png|jpe?g|gif|webp|bmp|p[bgp]m)$/i;

export const fileName = (extension: string, suffix = "") =>
  `${doc.value.name.replace(FILE_EXTENSION, "")}${suffix}.${extension}`;

/** `written` is the exported text, if the caller has it already. `suffix` is added to the file's name. */
export async function downloadAs(target: Target, written?: string, suffix = "") {
  const text = written ?? (await exportDocument(target === "png" ? "svg" : target)).text;
  const name = fileName(EXTENSIONS[target] ?? "txt", suffix);
  download(
    target === "png" ? await pngBlob(text) : target === "svg" ? svgBlob(text) : new Blob([text]),
    name,
  );
}
