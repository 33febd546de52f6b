// The page's entry point: loads the wasm module, opens the maze in the URL and renders the app.

import { computed, effect } from "@preact/signals";
import { render } from "preact";
import loadWasm from "#page";
import { App } from "./App.tsx";
import { followMaze } from "./canvas/viewport.ts";
import { pageModule } from "./engine/modules.ts";
import { acceptArrivals } from "./files/arrivals.ts";
import { listenToShortcuts } from "./shortcuts.ts";
import { matchHeatTo } from "./state/algorithms.ts";
import { question } from "./state/document.ts";
import { startKeeping } from "./state/keeping.ts";
import { lanes } from "./state/lanes.ts";
import { tell } from "./state/messages.ts";
import { followNavigation, openAddress } from "./state/navigation.ts";
import { workOffline } from "./state/offline.ts";
import { loadLanguage, words } from "./state/preferences.ts";
import { startSolving } from "./state/solving.ts";

/** The rest of the site is cached after the first answer, or after this long without one. */
const OFFLINE_AFTER_MS = 3000;

function followState() {
  followMaze();
  const algorithm = computed(() => question.value.algorithm);
  effect(() => matchHeatTo(algorithm.value));
  const isAnswered = computed(() => lanes[0].recording.value !== undefined);
  effect(() => void (isAnswered.value && workOffline()));
  setTimeout(workOffline, OFFLINE_AFTER_MS);
}

async function start(root: HTMLElement) {
  await Promise.all([loadWasm({ module_or_path: pageModule() }), loadLanguage().catch(() => {})]);
  const isOpen = await openAddress();
  followState();
  startSolving();
  // A link that failed stays in the address bar, so that it can be tried again.
  startKeeping(!isOpen);
  root.replaceChildren();
  render(<App />, root);
  listenToShortcuts();
  acceptArrivals();
  followNavigation();
  // A panic leaves the page's own wasm instance unusable.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) tell({ kind: "error", text: words.value.broken });
  });
}

// The loading screen listens for error events, and then offers to try again.
start(document.getElementById("app") as HTMLElement).catch((error) => reportError(error));
