// Switches between the playground and the checker. Each keeps its own maze, and Back returns to the other.

import { batch } from "@preact/signals";
import { forgetView, lastEntryOfView, onDocumentOpened } from "./address.ts";
import { flushAutosave } from "./autosave.ts";
import { lesson, walking } from "./document.ts";
import { openAddress } from "./navigation.ts";
import { comparison } from "./panes.ts";
import { type WorkspaceRequest, workspace } from "./workspace.ts";

/** Shows the checker, or without a request the playground, with the maze that is on screen. */
export function takeMazeTo(request: WorkspaceRequest | undefined) {
  if (Boolean(request) !== Boolean(workspace.value)) {
    flushAutosave();
    onDocumentOpened(true);
  }
  // The maze comes back to the checker with whatever was done to it meanwhile.
  if (!request) forgetView(true);
  batch(() => {
    workspace.value = request;
    walking.value = false;
    comparison.value = lesson.value = undefined;
  });
}

export function switchView(toChecker: boolean) {
  if (toChecker === Boolean(workspace.value)) return;
  flushAutosave();
  const last = lastEntryOfView(toChecker);
  if (!last && toChecker) return takeMazeTo({});
  history.pushState(
    { bookmark: last?.bookmark },
    "",
    location.pathname + location.search + (last?.hash ?? ""),
  );
  openAddress();
}
