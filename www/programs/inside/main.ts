// The entry point of a sandbox's worker. It has no network or storage, so the page sends it all that it
// needs.

import type { Job, Method } from "#tools";
import type { Source } from "../../../js/common/programs/source.ts";
import type { Files, Logged, Outcome, Prepared } from "../protocol.ts";
import * as clang from "./c/compiler.ts";
import { compiledProgram } from "./c/program.ts";
import { loadTools } from "./c/tools.ts";
import { javascriptProgram } from "./javascript/program.ts";
import { Log } from "./log.ts";
import { Output, type Runnable } from "./output.ts";
import { loadPython, pythonProgram } from "./python/program.ts";

let program: Runnable;

async function run(job: Job, log?: Log): Promise<Outcome> {
  const [output, started] = [new Output(job.maxOutput), performance.now()];
  const end = await program.run(job.input, output, log);
  return {
    ending: "exited",
    status: "",
    ...end,
    ...output.finish(),
    seconds: (performance.now() - started) / 1000,
  };
}

function setProgram(next: Runnable | Prepared): Prepared {
  if (!("run" in next)) return next;
  program = next;
  return { sites: next.sites };
}

const calls = {
  loadClang: loadTools,
  precompile: clang.precompile,
  compile: clang.compile,
  locate: clang.locate,
  loadPython: (files: Files) => loadPython(files),
  interpret: ({ source, method }: { source: Source; method: Method | undefined }) =>
    setProgram((source.language === "python" ? pythonProgram : javascriptProgram)(source.text, method)),
  instantiate: (built: clang.CompiledProgram) => setProgram(compiledProgram(built)),
  run: (job: Job) => run(job),
  async watch(job: Job): Promise<Outcome & Logged> {
    const log = new Log(program.sites, job.input);
    return { ...(await run(job, log)), ...log.finish() };
  },
};

export type Calls = typeof calls;

addEventListener(
  "message",
  ({ ports: [port] }) => {
    if (!port) return;
    port.onmessage = async ({ data }: MessageEvent<{ call: keyof Calls; input: never }>) => {
      try {
        port.postMessage({ result: await calls[data.call](data.input) });
      } catch (thrown) {
        port.postMessage({ failure: String(thrown) });
      }
    };
  },
  { once: true },
);
