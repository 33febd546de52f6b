// Whether the workspace for checking a program is open. Its code is fetched only then.

import { effect, signal } from "@preact/signals";
import { remembered } from "./preferences.ts";

/** `isNew` asks for a blank case of the problem. With none, it takes that of the maze on screen. */
export const workspace = signal<{ problem?: string; isNew?: boolean } | undefined>(
  JSON.parse(remembered("sessionStorage", "workspace") ?? "null") ?? undefined,
);

effect(
  () =>
    void remembered("sessionStorage", "workspace", workspace.value ? JSON.stringify(workspace.value) : ""),
);
