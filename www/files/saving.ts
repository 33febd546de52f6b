// The document as a file.

import type { ExportOptions, Target } from "../../common/exporting.ts";
import { doc, held, viewAt } from "../state/document.ts";
import { problemWithId } from "../state/problems.ts";
import { fileJob } from "./work.ts";

export const holdsSeveral = (target: Target) =>
  target === "json" || Boolean(problemWithId(target)?.hasSeveralCases);

const EXTENSIONS: Partial<Record<string, string>> = {
  json: "json",
  svg: "svg",
  png: "png",
  movingai: "map",
  mms: "num",
};

/** Every case, unless the target holds only one. */
export function write(target: Target, options: ExportOptions = {}, onlyCurrent = false) {
  const { cases, current } = doc.value;
  const chosen =
    onlyCurrent || !holdsSeveral(target)
      ? { cases: cases.slice(current, current + 1), current: 0 }
      : { cases, current };
  return fileJob("write", {
    ...chosen,
    snapshot: held.puzzle.snapshotAs(viewAt(undefined)),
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

export const svgBlob = (svg: string) => new Blob([svg], { type: "image/svg+xml" });

async function pngBlob(svg: string) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svgBlob(svg)) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}

export async function downloadAs(target: Target, written?: string, suffix = "") {
  const text = written ?? (await write(target === "png" ? "svg" : target)).text;
  const name = `${doc.value.name.replace(/\.\w+$/, "")}${suffix}.${EXTENSIONS[target] ?? "txt"}`;
  download(
    target === "png" ? await pngBlob(text) : target === "svg" ? svgBlob(text) : new Blob([text]),
    name,
  );
}
