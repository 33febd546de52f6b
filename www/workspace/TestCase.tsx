// Shows a test case: its input, the expected output and the program's output, with their differences marked.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { IconButton } from "../controls/Icon.tsx";
import { download } from "../files/saving.ts";
import { copy } from "../state/clipboard.ts";
import { problem } from "./code.ts";
import { markDifferences, truncate } from "./differences.ts";
import { words } from "./words.ts";

const WIDE_LINE = /.{19}/;
/** A long text scrolls, so the keyboard must be able to reach it. */
const SCROLLING = { tabIndex: 0 };

function Output({ label, text, other = text }: { label: string; text: string; other?: string }) {
  const box = useRef<HTMLElement>(null);
  const pieces = useMemo(() => markDifferences(text, other), [text, other]);
  useLayoutEffect(() => {
    const mark = box.current?.querySelector("mark");
    box.current?.scrollTo(0, (mark?.offsetTop ?? 0) - box.current.clientHeight / 2);
  }, [pieces]);
  return (
    <figure>
      <figcaption>{label}</figcaption>
      <samp ref={box} {...SCROLLING}>
        {pieces.map(({ text, isDifferent }, index) => (isDifferent ? <mark key={index}>{text}</mark> : text))}
        {!pieces.length && words.value.checking.nothing}
      </samp>
    </figure>
  );
}

interface Props {
  input: string;
  /** It is undefined if only a reference could say, and it has given no answer. */
  expected: string | undefined;
  /** It is undefined if the program has not run on this input. */
  actual?: string;
  /** Many problems accept more than one output, so a difference is marked only in a wrong one. */
  isWrong?: boolean;
  /** What the program wrote to standard error. */
  errors?: string;
}

export function TestCase({ input, expected, actual, isWrong, errors }: Props) {
  const w = words.value.workspace;
  const expectedLabel =
    problem.value?.needsReference && actual !== undefined ? words.value.basis.referenceOutput : w.expected;
  return (
    <div class="test-case">
      <figure class={WIDE_LINE.test(truncate(input)) ? "input wide" : "input"}>
        <figcaption>
          {w.input}
          <IconButton icon="copy" label={w.copyInput} onClick={() => copy({ text: input })} />
          <IconButton
            icon="download"
            label={w.downloadInput}
            onClick={() => download(new Blob([input]), "failing.in")}
          />
        </figcaption>
        <pre {...SCROLLING}>{truncate(input)}</pre>
      </figure>
      {expected !== undefined && (
        <Output label={expectedLabel} text={expected} other={isWrong ? actual : undefined} />
      )}
      {actual !== undefined && (
        <Output label={w.printed} text={actual} other={isWrong ? expected : undefined} />
      )}
      {errors && (
        <figure class="errors">
          <figcaption>{w.errors}</figcaption>
          <pre {...SCROLLING}>{truncate(errors)}</pre>
        </figure>
      )}
    </div>
  );
}
