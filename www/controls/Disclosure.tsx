import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  /** What is set inside, so that nothing that changes the answer is out of sight. */
  note?: string;
  open: Signal<boolean>;
  children: ComponentChildren;
}

export function Disclosure({ title, note, open, children }: Props) {
  return (
    <details
      open={open.value}
      onToggle={({ currentTarget }) => {
        open.value = currentTarget.open;
        // Its content may still be on its way.
        if (open.value) setTimeout(() => currentTarget.scrollIntoView({ block: "nearest" }), 80);
      }}
    >
      <summary>
        {title}
        {note && <span class="note">{note}</span>}
      </summary>
      {open.value && <div class="stack">{children}</div>}
    </details>
  );
}
