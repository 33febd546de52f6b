// Parses a file's bytes into mazes. The page and the command share this code.

import { type Hints, Reading } from "#tools";
import { decode } from "./text.ts";

/** Throws for a picture that must be decoded first. `needsPixels` recognizes that error. */
export const readFile = (bytes: Uint8Array, format: string | undefined, hints: Hints) =>
  Reading.ofBytes(bytes) ?? Reading.ofText(decode(bytes), format, hints);
