// The same package for Node, whose `fetch` does not read files.

import { readFile } from "node:fs/promises";
import { load } from "./ready.ts";

export * from "./index.ts";

export default function init(): Promise<void> {
  return load(() => readFile(new URL("../../pkg/mazelab_bg.wasm", import.meta.url)));
}
