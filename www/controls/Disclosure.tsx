// A collapsible section whose content is rendered only while it is open.

import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  /** A summary of the settings inside, so that they are visible while the section is closed. */
  note?: string;
  open: Signal<boolean>;
  children: ComponentChildren;
}

export function Disclosure({ title, note, open, children }: Props) {
  return (
    <details
      open={open.value}
      onToggle={({ currentTarget }) => {
        // Code that opens a section also chooses what to scroll to.
        const isOpenedByUser = currentTarget.open && !open.value;
        open.value = currentTarget.open;
        // The delay gives content that is loaded on demand time to appear.
        if (isOpenedByUser) setTimeout(() => currentTarget.scrollIntoView({ block: "nearest" }), 80);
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
