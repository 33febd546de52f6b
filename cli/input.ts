// From the INPUT argument to puzzles.

import { createReadStream, existsSync, readFileSync, statSync } from "node:fs";
import { checkFileSize, checkImageSize, Reading } from "#wasm";
import { warn } from "./messages.ts";
import { type InputFlags, questionIn } from "./options.ts";
import { isLink } from "./problem.ts";

const PNG_SIGNATURE = Buffer.from("\x89PNG", "latin1");

export async function readBytes(input: string) {
  if (input !== "-" && !existsSync(input)) {
    if (isLink(input)) return Buffer.from(input);
    throw new Error(`There is no file “${input}”.`);
  }
  if (input !== "-" && statSync(input).isDirectory()) throw new Error(`“${input}” is a folder.`);
  if (input !== "-" && statSync(input).isFile()) {
    checkFileSize(statSync(input).size);
    return readFileSync(input);
  }
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of input === "-" ? process.stdin : createReadStream(input)) {
    size += chunk.length;
    checkFileSize(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export const decode = (bytes: Buffer) => new TextDecoder().decode(bytes);

async function readPng(bytes: Buffer, threshold: number | undefined) {
  // The header's size is checked before any pixel is inflated.
  if (bytes.length >= 24) checkImageSize(bytes.readUInt32BE(16), bytes.readUInt32BE(20));
  const { PNG } = await import("pngjs");
  let image: { data: Buffer; width: number; height: number };
  try {
    image = PNG.sync.read(bytes);
  } catch (error) {
    throw new Error(`This PNG is damaged: ${(error as Error).message}`);
  }
  return Reading.ofPixels(image.data, image.width, image.height, threshold);
}

/** Each puzzle's own question is overridden by the flags, field by field. */
export async function readPuzzles(input: string, flags: InputFlags) {
  const bytes = await readBytes(input);
  const reading = bytes.subarray(0, 4).equals(PNG_SIGNATURE)
    ? await readPng(bytes, flags.threshold)
    : Reading.ofText(decode(bytes), flags.format === "json" ? undefined : flags.format);
  const { warnings, scenarios } = reading.notes();
  const all = reading.intoPuzzles();
  if ((flags.case ?? 0) > all.length)
    throw new Error(`There is no case ${flags.case}; the input has ${all.length}.`);
  const chosen = <T>(cases: T[]) => (flags.case ? cases.slice(flags.case - 1, flags.case) : cases);
  const puzzles = chosen(all);
  for (const puzzle of puzzles) puzzle.ask(questionIn(flags, puzzle));
  const inferredEnds = ["endsFromGaps", "endsFromContest", "noGaps"];
  warn(warnings.filter(({ cause }) => !(flags.from && flags.to && inferredEnds.includes(cause.code))));
  return { puzzles, scenarios: chosen(scenarios) };
}
