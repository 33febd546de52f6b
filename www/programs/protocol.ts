// What passes between the page and a sandbox.

import type { Run, Site } from "#tools";

/** A compiler's files, by name. */
export type Files = Record<string, Blob>;

/** Why a source gets no verdict. `unsupported` means that a judge may well run it. */
export interface Complaint {
  kind: "compile" | "unsupported";
  message: string;
  line?: number;
}

export type Prepared = { sites: Site[] } | { complaint: Complaint };

/** An index outside an array. */
export interface Overrun {
  site: number;
  index: number;
  length: number;
}

export interface Outcome extends Run {
  complaint?: Complaint;
  /** Where it crashed: a line, or the offsets in its module of the calls under way. */
  line?: number;
  offsets?: number[];
  overrun?: Overrun;
  /** Whether the sandbox is of no more use. */
  isSpent?: boolean;
}

export interface Logged {
  log: Int32Array;
  isCut: boolean;
  /** By site: what its values turned out to be called. */
  fields: Record<number, string[]>;
}

/** What messages and stack traces call the user's source. */
export const SOURCE_NAME = "solution";
