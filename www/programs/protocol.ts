// The data that the page and a sandbox exchange.

import type { Run, Site } from "#tools";

/** A compiler's files, by name. */
export type Files = Record<string, Blob>;

/** Why a source cannot be checked. `unsupported` means that it may well run on a real judge. */
export interface Diagnostic {
  kind: "compile" | "unsupported";
  message: string;
  line?: number;
}

export type Prepared = { sites: Site[] } | { diagnostic: Diagnostic };

/** An out-of-bounds array access. */
export interface Overrun {
  site: number;
  index: number;
  length: number;
}

export interface Outcome extends Run {
  diagnostic?: Diagnostic;
  /** Where it crashed: a source line, or the wasm offsets in its stack trace. */
  line?: number;
  offsets?: number[];
  overrun?: Overrun;
  /** True if this run left the sandbox unusable. */
  needsRestart?: boolean;
}

export interface Logged {
  log: Int32Array;
  isCut: boolean;
  /** The field names of each site's values, as found at run time. */
  fields: Record<number, string[]>;
}

/** The name of the user's source file in messages and stack traces. */
export const SOURCE_NAME = "solution";
