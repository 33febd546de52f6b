// The two wasm modules, each compiled once. The page runs the core, and its workers the full one, which
// adds the rules, the file formats, the generators and most of the algorithms.

import { firstWords } from "../../js/common/words/en/first.ts";
import coreUrl from "../../pkg/core/mazelab_bg.wasm?url";
import fullUrl from "../../pkg/mazelab_bg.wasm?url";
import type { CheckJobs } from "./check-jobs.ts";
import type { FileJobs } from "./file-jobs.ts";
import type { ProblemJobs } from "./problem-jobs.ts";
import { Runner } from "./runner.ts";
import type { SearchJobs } from "./search-jobs.ts";

export class NotLoaded extends Error {}

function compiledOnce(url: string, alsoLoad?: () => Promise<unknown>) {
  let module: Promise<WebAssembly.Module> | undefined;
  return () => {
    // Not streamed, since some static hosts do not know wasm's media type.
    module ??= Promise.all([fetch(url), alsoLoad?.()])
      .then(([response]) => response.arrayBuffer())
      .then((bytes) => WebAssembly.compile(bytes))
      .catch(() => {
        module = undefined;
        throw new NotLoaded();
      });
    return module;
  };
}

export const coreModule = compiledOnce(coreUrl);
const fullModule = compiledOnce(fullUrl, async () => {
  Object.assign(firstWords.causes, (await import("../../js/common/words/en/notices.ts")).causes);
});

export const fullRunner = () =>
  new Runner<SearchJobs & FileJobs & ProblemJobs & CheckJobs>(
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
    fullModule,
  );
