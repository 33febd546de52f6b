// Converts the wasm module's errors to `MazeError`s with English messages.

import type { Allowed } from "#tools";
import { describeNotice, isNotice } from "../common/describe.ts";
import { causes, inFormat, onLine } from "../common/words/en/notices.ts";
import { MazeError } from "./maze-error.ts";

export const english = { causes, inFormat, onLine };

export function withMazeErrors<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    throw isNotice(thrown) ? new MazeError(describeNotice(english, thrown), thrown.line) : thrown;
  }
}

export const invalidArgument = (name: string, allowed: Allowed) =>
  new MazeError(causes.invalid({ code: "invalid", name, entry: 0, allowed }));
