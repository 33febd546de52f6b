// The `mazelab` package, for browsers and bundlers. Whatever is exported here must keep working.

import { load } from "./ready.ts";

export { Maze, MazeError } from "./maze.ts";
export type { Answer, Question, Route, Tradeoffs } from "./types.ts";

/** Loads the wasm module. Await it once before anything else. */
export default function init(): Promise<void> {
  return load(() => undefined);
}
