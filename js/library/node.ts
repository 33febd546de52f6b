// The library's entry point for Node, whose `fetch` does not read files.

import { readFile } from "node:fs/promises";
import { instantiate, isUrlOrPath, load, type WasmSource } from "./load.ts";

export * from "./index.ts";

async function readIfFile(source: WasmSource): Promise<WasmSource> {
  // The schemes are listed because a Windows path, C:\…, also parses as a URL.
  if (!isUrlOrPath(source) || /^(https?|data|blob):/i.test(String(source))) return source;
  return readFile(/^file:/i.test(String(source)) ? new URL(source) : source);
}

export default function init(wasm?: WasmSource): Promise<void> {
  return load(wasm, async () =>
    instantiate(await readIfFile(wasm ?? new URL("../../pkg/library/mazelab_bg.wasm", import.meta.url))),
  );
}
