// Which *view* the page shows: the playground, the checker, or the embedded view for a frame in another page.
// The checker's *workspace* is its editor, its verdict and its maze.

import { computed, signal } from "@preact/signals";

export interface WorkspaceRequest {
  /** The problem to check against. The default is that of the current maze, or else the last one. */
  problem?: string;
  /** Asks for a test case of that problem, unless the maze on screen is one. */
  isNew?: boolean;
  /** Names a check that `mazelab stress --open` has made, to show it. */
  result?: string;
}

/** It is undefined unless the checker is shown. */
export const workspace = signal<WorkspaceRequest | undefined>(undefined);

export const isEmbedded = new URLSearchParams(location.search).has("embed");
export const isInPlayground = computed(() => !workspace.value && !isEmbedded);
