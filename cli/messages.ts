// What the command says on standard error.

import type { Cause, Notice } from "#wasm";
import { describeNotice, isNotice } from "../common/describe.ts";
import { en } from "../common/words/en/index.ts";

export const BAD_INPUT = 2;

/** The flag that gets past an error or a warning. */
function hint(cause: Cause) {
  switch (cause.code) {
    case "noEnd":
      return ` Give one with ${cause.end === "start" ? "--from" : "--to"} X,Y.`;
    case "ambiguous":
    case "alsoFits":
      return " Use --format NAME.";
    case "cannotHold":
      return cause.convertible ? " With --reshape, walls and blocked cells are converted." : "";
    case "oneMazeOnly":
      return " Pick one with --case N.";
    case "needsMap":
      return " Use: mazelab solve MAP --scenarios FILE";
    default:
      return "";
  }
}

/** Quoted input must not steer the terminal. */
export function printable(text: string) {
  return text.replace(/[^\P{Cc}\n\t]/gu, "�");
}

export function explain(thrown: unknown) {
  if (isNotice(thrown)) return printable(describeNotice(en, thrown) + hint(thrown.cause));
  return printable(thrown instanceof Error ? thrown.message : String(thrown));
}

export function warn(warnings: Notice[]) {
  for (const warning of warnings) console.error(`mazelab: warning: ${explain(warning)}`);
}
