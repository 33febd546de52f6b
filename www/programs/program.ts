// Builds, runs and traces the user's program in a sandbox, with the same interface for every language.

import type { Job, Method, Site } from "#tools";
import { answersIn, MAX_DEBUGGING, type Source } from "../../js/common/programs/source.ts";
import { Cancelled } from "../engine/runner.ts";
import type { Built } from "./inside/c/compiler.ts";
import type { Complaint, Logged, Outcome, Prepared } from "./protocol.ts";
import { Died, Sandbox, TimedOut } from "./sandbox.ts";
import { COMPILER_OF, toolchain, type Waiting } from "./toolchains.ts";

const COMPILING_SECONDS = 60;

export class Refused extends Error {
  readonly complaint: Complaint;
  constructor(complaint: Complaint) {
    super(complaint.message);
    this.complaint = complaint;
  }
}

function accepted<T extends Prepared>(prepared: T) {
  if ("complaint" in prepared) throw new Refused(prepared.complaint);
  return prepared as Exclude<T, { complaint: Complaint }>;
}

/** Runs `work`, and ends the sandbox if the signal is aborted before it finishes. */
async function during<T>(signal: AbortSignal, sandbox: Sandbox, work: () => Promise<T>) {
  if (signal.aborted) throw new Cancelled();
  const end = () => sandbox.end();
  signal.addEventListener("abort", end);
  return work().finally(() => signal.removeEventListener("abort", end));
}

export class Program {
  readonly source: Source;
  readonly method: Method | undefined;
  sites: Site[] = [];
  #built: Built | undefined;
  #sandbox: Sandbox | undefined;

  /** If `method` is given, a harness calls it. Otherwise the source is a whole program. */
  constructor(source: Source, method: Method | undefined) {
    this.source = source;
    this.method = method;
  }

  async ready(waiting: Waiting) {
    if (this.#sandbox && !this.#sandbox.isEnded) return this.#sandbox;
    const [{ source, method }, compiler] = [this, COMPILER_OF[this.source.language]];
    if (compiler === "clang" && !this.#built) {
      const clang = await toolchain(compiler, waiting);
      this.#built = accepted(
        await during(waiting.signal, clang, () =>
          clang.call("compile", { source, method }, COMPILING_SECONDS),
        ),
      );
    }
    const [sandbox, built] = [
      compiler === "python" ? await toolchain(compiler, waiting) : new Sandbox(),
      this.#built,
    ];
    this.#sandbox = sandbox;
    try {
      const prepare = () =>
        built ? sandbox.call("instantiate", built) : sandbox.call("interpret", { source, method });
      this.sites = accepted(await during(waiting.signal, sandbox, prepare)).sites;
    } catch (thrown) {
      this.close();
      throw thrown;
    }
    return sandbox;
  }

  /** A run that times out or kills the sandbox has no log. */
  async run(job: Job, waiting: Waiting, how: "run" | "watch" = "run"): Promise<Outcome & Partial<Logged>> {
    const [sandbox, mostOutput] = [
      await this.ready(waiting),
      job.mostOutput + (this.method ? MAX_DEBUGGING : 0),
    ];
    try {
      const outcome = await during(waiting.signal, sandbox, () =>
        sandbox.call(how, { ...job, mostOutput }, job.seconds),
      );
      if (outcome.isSpent) sandbox.end();
      if (outcome.complaint) throw new Refused(outcome.complaint);
      return this.method ? { ...outcome, output: answersIn(outcome.output) } : outcome;
    } catch (thrown) {
      const silent = { output: "", errors: "", seconds: job.seconds };
      if (thrown instanceof TimedOut) return { ...silent, ending: "timedOut", status: "" };
      if (thrown instanceof Died) return { ...silent, ending: "crashed", status: "out of memory" };
      throw thrown;
    }
  }

  /** Returns the line at which a run crashed. */
  async lineOf({ line, offsets }: Outcome, waiting: Waiting) {
    if (!this.#built || !offsets?.length) return line;
    const [clang, { binary }] = [await toolchain("clang", waiting), this.#built];
    return during(waiting.signal, clang, () => clang.call("locate", { binary, offsets }));
  }

  /** Python's sandbox is slow to start, so it is left running for the next program. */
  close() {
    if (this.source.language !== "python") this.#sandbox?.end();
    this.#sandbox = undefined;
  }
}
