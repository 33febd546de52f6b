// The `mazelab` package, for browsers and bundlers. Whatever is exported here must keep working.

import { instantiate, load, type WasmSource } from "./load.ts";

export { Maze } from "./maze.ts";
export { MazeError } from "./maze-error.ts";
export type {
  Answer,
  Cell,
  Distances,
  Hexagons,
  Question,
  RegionRules,
  Regions,
  Route,
  Tradeoffs,
} from "./types.ts";

/** Up to version 7, Vite's dev server moves this script into its cache and leaves the wasm in the package. */
async function instantiateOwnFile(): Promise<void> {
  try {
    await instantiate();
  } catch (failure) {
    const modules = /^(.*\/node_modules)\/\.vite\/deps\//.exec(import.meta.url)?.[1];
    if (!modules) throw failure;
    await instantiate(`${modules}/mazelab/pkg/library/mazelab_bg.wasm`);
  }
}

/**
 * Loads the wasm module. Await it once before anything else.
 * @param wasm The URL or the bytes of `mazelab/mazelab.wasm`, or in Node its path. Pass it if a bundler
 * does not put the file beside this script.
 */
export default function init(wasm?: WasmSource): Promise<void> {
  return load(wasm, () => (wasm === undefined ? instantiateOwnFile() : instantiate(wasm)));
}
