// Shows notes on lines of the user's code.

import type { LineNote } from "../../js/common/describe-check.ts";
import { code } from "./code.ts";
import { mazeRun } from "./maze-run.ts";
import { result } from "./result.ts";
import { words } from "./words.ts";

/**
 * It is visible only if the editor is on another tab, or an edit may have moved the line. The text is in an
 * attribute, so that it is not read twice.
 */
export function SourceLine({ line }: { line: number }) {
  const { text } = mazeRun.value ?? result.value ?? code.value;
  return <code class="source-line" data-text={text.split("\n")[line - 1]?.trim()} />;
}

export function AtLines({ notes }: { notes: LineNote[] }) {
  return notes.map(({ line, text, isOnlyAStep }) => (
    <p key={line} class="fault" data-line={isOnlyAStep ? undefined : line}>
      {words.value.workspace.atLine(line, text)}
      <SourceLine line={line} />
    </p>
  ));
}
