// Loads the command's wasm module.

import { readFile } from "node:fs/promises";
import loadWasm from "#tools";
import { packageRoot } from "./manifest.ts";

export const TOOLS_MODULE = new URL("pkg/tools/mazelab_bg.wasm", packageRoot);

export async function loadTools() {
  await loadWasm({ module_or_path: await readFile(TOOLS_MODULE) });
}
