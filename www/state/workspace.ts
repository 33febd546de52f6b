// Whether the workspace for checking a program is open. Its code is fetched only when it opens.

import { effect, signal } from "@preact/signals";
import { webStorage } from "./preferences.ts";

/** `isNew` asks for a blank test case. Without `problem`, the workspace uses that of the current maze. */
export const workspace = signal<{ problem?: string; isNew?: boolean } | undefined>(
  JSON.parse(webStorage("sessionStorage", "workspace") ?? "null") ?? undefined,
);

effect(
  () =>
    void webStorage("sessionStorage", "workspace", workspace.value ? JSON.stringify(workspace.value) : ""),
);
