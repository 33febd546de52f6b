// Shows the lines that a fix removes and adds.

import { useMemo } from "preact/hooks";
import { type DiffRow, diffRows } from "./diff-rows.ts";
import { words } from "./words.ts";

const SIGNS = { context: "", removed: "−", added: "+" };

function Row({ row: { kind, line, indent, pieces } }: { row: DiffRow }) {
  const Changed = kind === "removed" ? "del" : "ins";
  return (
    <tr class={kind}>
      <td class="line-number">{line}</td>
      <td class="sign">{SIGNS[kind]}</td>
      <td>
        <code style={{ "--indent": indent }}>
          {pieces.map(({ text, isChanged }, index) =>
            isChanged ? <Changed key={index}>{text}</Changed> : text,
          )}
        </code>
      </td>
    </tr>
  );
}

export function Diff({ diff }: { diff: string }) {
  const groups = useMemo(() => diffRows(diff), [diff]);
  return (
    <table class="diff" aria-label={words.value.workspace.fix.changes}>
      {groups.map((rows, index) => (
        <tbody key={index}>
          {rows.map((row, index) => (
            <Row key={index} row={row} />
          ))}
        </tbody>
      ))}
    </table>
  );
}
