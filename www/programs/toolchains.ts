// The sandboxes that hold a compiler, which take seconds to start and so are kept.

import type { Compiler } from "../../js/common/compilers.ts";
import type { Language } from "../../js/common/programs/source.ts";
import { filesOf, isDownloaded, keep, kept } from "./downloads.ts";
import { Sandbox } from "./sandbox.ts";

export const COMPILER_OF: Partial<Record<Language, Compiler>> = {
  c: "clang",
  cpp: "clang",
  python: "python",
};

/** Headers that are precompiled by one release are of no use to another, whose scripts have other names. */
const HEADERS_PATH = `compilers/${encodeURIComponent(import.meta.url.replace(/.*\//, ""))}/headers.pch`;

export interface Waiting {
  signal: AbortSignal;
  downloading(compiler: Compiler, share: number): void;
}

const started = new Map<Compiler, Promise<Sandbox>>();

async function start(compiler: Compiler, { signal, downloading }: Waiting) {
  const files = await filesOf(compiler, signal, (share) => downloading(compiler, share));
  const sandbox = new Sandbox();
  await sandbox.call(compiler === "clang" ? "loadClang" : "loadPython", files);
  const headers =
    compiler === "clang" &&
    (await sandbox.call("precompile", import.meta.env.PROD ? await kept(HEADERS_PATH) : undefined));
  if (headers) await keep(HEADERS_PATH, headers);
  return sandbox;
}

export async function toolchain(compiler: Compiler, waiting: Waiting): Promise<Sandbox> {
  const before = started.get(compiler);
  const running = await before?.catch(() => undefined);
  if (running && !running.isEnded) return running;
  if (started.get(compiler) !== before) return toolchain(compiler, waiting);
  const starting = start(compiler, waiting);
  started.set(compiler, starting);
  return starting;
}

/** Starts a compiler that is here already, while its user is still reading or typing. It runs none of their code. */
export async function warmUp(language: Language) {
  const compiler = COMPILER_OF[language];
  if (compiler && (await isDownloaded(compiler)))
    await toolchain(compiler, { signal: new AbortController().signal, downloading() {} }).catch(() => {});
}
