// Builds, runs and traces the user's program in a sandbox, with the same interface for every language.

import type { Job, Method, Site } from "#tools";
import { extractAnswers, MAX_DEBUG_OUTPUT, type Source } from "../../js/common/programs/source.ts";
import { Cancelled } from "../engine/runner.ts";
import type { CompiledProgram } from "./inside/c/compiler.ts";
import type { Diagnostic, Logged, Outcome, Prepared } from "./protocol.ts";
import { Sandbox, SandboxDied, TimedOut } from "./sandbox.ts";
import { COMPILER_OF, type RunContext, toolchain } from "./toolchains.ts";

const COMPILING_SECONDS = 60;

export class SourceError extends Error {
  readonly diagnostic: Diagnostic;
  constructor(diagnostic: Diagnostic) {
    super(diagnostic.message);
    this.diagnostic = diagnostic;
  }
}

function throwIfRejected<T extends Prepared>(prepared: T) {
  if ("diagnostic" in prepared) throw new SourceError(prepared.diagnostic);
  return prepared as Exclude<T, { diagnostic: Diagnostic }>;
}

/** Runs `work`, and ends the sandbox if the signal is aborted before it finishes. */
async function abortable<T>(signal: AbortSignal, sandbox: Sandbox, work: () => Promise<T>) {
  if (signal.aborted) throw new Cancelled();
  const end = () => sandbox.end();
  signal.addEventListener("abort", end);
  return work().finally(() => signal.removeEventListener("abort", end));
}

export class Program {
  readonly source: Source;
  readonly method: Method | undefined;
  sites: Site[] = [];
  #built: CompiledProgram | undefined;
  #sandbox: Sandbox | undefined;

  /** If `method` is given, a harness calls it. Otherwise the source is a whole program. */
  constructor(source: Source, method: Method | undefined) {
    this.source = source;
    this.method = method;
  }

  async ready(context: RunContext) {
    if (this.#sandbox && !this.#sandbox.isEnded) return this.#sandbox;
    const { source, method } = this;
    const compiler = COMPILER_OF[this.source.language];
    if (compiler === "clang" && !this.#built) {
      const clang = await toolchain(compiler, context);
      this.#built = throwIfRejected(
        await abortable(context.signal, clang, () =>
          clang.call("compile", { source, method }, COMPILING_SECONDS),
        ),
      );
    }
    const sandbox = compiler === "python" ? await toolchain(compiler, context) : new Sandbox();
    const built = this.#built;
    this.#sandbox = sandbox;
    try {
      const prepare = () =>
        built ? sandbox.call("instantiate", built) : sandbox.call("interpret", { source, method });
      this.sites = throwIfRejected(await abortable(context.signal, sandbox, prepare)).sites;
    } catch (thrown) {
      this.close();
      throw thrown;
    }
    return sandbox;
  }

  /** A run that times out or kills the sandbox has no log. */
  async run(
    job: Job,
    context: RunContext,
    mode: "run" | "watch" = "run",
  ): Promise<Outcome & Partial<Logged>> {
    const sandbox = await this.ready(context);
    const maxOutput = job.maxOutput + (this.method ? MAX_DEBUG_OUTPUT : 0);
    try {
      const outcome = await abortable(context.signal, sandbox, () =>
        sandbox.call(mode, { ...job, maxOutput }, job.seconds),
      );
      if (outcome.needsRestart) sandbox.end();
      if (outcome.diagnostic) throw new SourceError(outcome.diagnostic);
      return this.method ? { ...outcome, output: extractAnswers(outcome.output) } : outcome;
    } catch (thrown) {
      const noOutput = { output: "", errors: "", seconds: job.seconds };
      if (thrown instanceof TimedOut) return { ...noOutput, ending: "timedOut", status: "" };
      if (thrown instanceof SandboxDied) return { ...noOutput, ending: "crashed", status: "out of memory" };
      throw thrown;
    }
  }

  /** Returns the line at which a run crashed. */
  async lineOf({ line, offsets }: Outcome, context: RunContext) {
    if (!this.#built || !offsets?.length) return line;
    const clang = await toolchain("clang", context);
    const { binary } = this.#built;
    return abortable(context.signal, clang, () => clang.call("locate", { binary, offsets }));
  }

  /** Python's sandbox is slow to start, so it is left running for the next program. */
  close() {
    if (this.source.language !== "python") this.#sandbox?.end();
    this.#sandbox = undefined;
  }
}
