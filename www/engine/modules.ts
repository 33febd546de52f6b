// The two wasm modules, each compiled once and posted to its workers. The page starts with the core;
// the full one adds the file formats and the generators.

import coreUrl from "../../pkg/core/mazelab_bg.wasm?url";
import fullUrl from "../../pkg/mazelab_bg.wasm?url";
import type { fileJobs } from "./file-worker.ts";
import { Runner } from "./runner.ts";
import type { searchJobs } from "./search-worker.ts";

export class NotLoaded extends Error {}

function compiledOnce(url: string) {
  let module: Promise<WebAssembly.Module> | undefined;
  return () => {
    // Not streamed, since some static hosts do not know wasm's media type.
    module ??= fetch(url)
      .then((response) => response.arrayBuffer())
      .then((bytes) => WebAssembly.compile(bytes))
      .catch(() => {
        module = undefined;
        throw new NotLoaded();
      });
    return module;
  };
}

export const coreModule = compiledOnce(coreUrl);
const fullModule = compiledOnce(fullUrl);

export const searchRunner = () =>
  new Runner<typeof searchJobs>(
    () => new Worker(new URL("./search-worker.ts", import.meta.url), { type: "module" }),
    coreModule,
  );

export const fileRunner = () =>
  new Runner<typeof fileJobs>(
    () => new Worker(new URL("./file-worker.ts", import.meta.url), { type: "module" }),
    fullModule,
  );
