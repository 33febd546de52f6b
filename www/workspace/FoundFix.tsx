// Shows the fix that was found as a diff under the editor, with the button that applies it.

import { useEffect, useRef } from "preact/hooks";
import type { Fix } from "#tools";
import { describeFix } from "../../js/common/describe-fix.ts";
import { Button } from "../controls/fields.tsx";
import { Diff } from "./Diff.tsx";
import { words } from "./words.ts";

export function FoundFix({ fix, onApply }: { fix: Fix; onApply(): void }) {
  const w = words.value.workspace;
  const { steps, passes } = describeFix(words.value, fix);
  const section = useRef<HTMLElement>(null);
  // The search's Cancel button has just gone, and the keyboard's focus with it.
  useEffect(() => {
    if (document.activeElement === document.body) section.current?.focus({ preventScroll: true });
  }, []);
  return (
    <section class="found-fix" aria-label={w.fix.title} ref={section} tabIndex={-1}>
      <header>
        <div>
          <h3 class="good">{passes}</h3>
          <p class="hint">{w.fix.notProof}</p>
        </div>
        <Button kind="primary" onClick={onApply}>
          {w.fix.apply}
        </Button>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="stack" tabIndex={0}>
        {steps.map(({ line, text }, index) => (
          <p key={index}>{w.atLine(line, text)}</p>
        ))}
        <Diff diff={fix.diff} />
      </div>
    </section>
  );
}
