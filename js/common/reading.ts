// From a file's bytes to its mazes, for the page and the command alike.

import { type Hints, Reading } from "#tools";
import { decode } from "./text.ts";

/** A picture whose pixels have to be read is refused, for a cause that `needsPixels` knows. */
export const readFile = (bytes: Uint8Array, format: string | undefined, hints: Hints) =>
  Reading.ofBytes(bytes) ?? Reading.ofText(decode(bytes), format, hints);
