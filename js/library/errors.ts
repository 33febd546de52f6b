import type { Allowed } from "#wasm";
import { describeNotice, isNotice } from "../common/describe.ts";
import { inFormat, onLine } from "../common/words/en/first-notices.ts";
import { causes } from "../common/words/en/notices.ts";
import { MazeError } from "./maze-error.ts";

export const english = { causes, inFormat, onLine };

export function worded<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    throw isNotice(thrown) ? new MazeError(describeNotice(english, thrown), thrown.line) : thrown;
  }
}

export const refusal = (name: string, allowed: Allowed) =>
  new MazeError(causes.invalid({ code: "invalid", name, entry: 0, allowed }));
