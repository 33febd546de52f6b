// The page's entry point: loads the wasm module, opens the maze in the URL and renders the app.

import { computed, effect } from "@preact/signals";
import { render } from "preact";
import loadWasm from "#page";
import { App } from "./App.tsx";
import { listenToPrinting } from "./canvas/printing.ts";
import { autoFitView } from "./canvas/viewport.ts";
import { pageModule } from "./engine/modules.ts";
import { listenToDropAndPaste } from "./files/drop-and-paste.ts";
import { listenToShortcuts } from "./shortcuts.ts";
import { updateHeatMapFor } from "./state/algorithms.ts";
import { startAutosave } from "./state/autosave.ts";
import { question } from "./state/document.ts";
import { showMessage } from "./state/messages.ts";
import { listenToNavigation, openAddress } from "./state/navigation.ts";
import { registerServiceWorker } from "./state/offline.ts";
import { panes } from "./state/panes.ts";
import { loadLanguage, words } from "./state/preferences.ts";
import { startSolving } from "./state/solving.ts";
import { isEmbedded } from "./state/workspace.ts";

/** The service worker downloads the rest of the site. It starts after the first answer, or after this long. */
const OFFLINE_AFTER_MS = 3000;

function startEffects() {
  autoFitView();
  const algorithm = computed(() => question.value.algorithm);
  effect(() => updateHeatMapFor(algorithm.value));
  // A visitor of another page should not download the whole site.
  if (isEmbedded) return;
  const isAnswered = computed(() => panes[0].recording.value !== undefined);
  effect(() => void (isAnswered.value && registerServiceWorker()));
  setTimeout(registerServiceWorker, OFFLINE_AFTER_MS);
}

async function start(root: HTMLElement) {
  await Promise.all([loadWasm({ module_or_path: pageModule() }), loadLanguage().catch(() => {})]);
  const isOpen = await openAddress();
  startEffects();
  startSolving();
  listenToPrinting();
  // A link that failed stays in the address bar, so that it can be tried again.
  startAutosave(!isOpen);
  root.replaceChildren();
  render(<App />, root);
  listenToShortcuts();
  if (!isEmbedded) listenToDropAndPaste();
  listenToNavigation();
  // A panic leaves the page's own wasm instance unusable.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) showMessage({ kind: "error", text: words.value.broken });
  });
}

// The loading screen listens for error events, and then offers to try again.
start(document.getElementById("app") as HTMLElement).catch((error) => reportError(error));
