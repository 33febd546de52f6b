// What the command says on standard error.

import { getSystemErrorMap } from "node:util";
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

/** A system error in plain words, such as "no space left on device". */
export function reasonFor({ errno = 0, message }: NodeJS.ErrnoException) {
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

export function explain(thrown: unknown) {
  if (isNotice(thrown)) return printable(describeNotice(en, thrown) + hint(thrown.cause));
  if (!(thrown instanceof Error)) return printable(String(thrown));
  const { syscall, path } = thrown as NodeJS.ErrnoException;
  return printable(
    syscall ? `Cannot ${syscall} ${path ? `“${path}”` : "a file"}: ${reasonFor(thrown)}.` : thrown.message,
  );
}

export function warn(warnings: Notice[]) {
  for (const warning of warnings) console.error(`mazelab: warning: ${explain(warning)}`);
}
