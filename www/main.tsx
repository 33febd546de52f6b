import { computed, effect, untracked } from "@preact/signals";
import { render } from "preact";
import loadWasm from "#core";
import { App } from "./App.tsx";
import { fit } from "./canvas/viewport.ts";
import { coreModule } from "./engine/modules.ts";
import { acceptArrivals } from "./files/arrivals.ts";
import { listenToShortcuts } from "./shortcuts.ts";
import { matchHeatTo } from "./state/algorithms.ts";
import { startKeeping } from "./state/keeping.ts";
import { tell } from "./state/messages.ts";
import { workOffline } from "./state/offline.ts";
import { openAddress } from "./state/opening.ts";
import { loadLanguage, words } from "./state/preferences.ts";
import { opening, outline, question } from "./state/sheet.ts";
import { lanes, startSolving } from "./state/solving.ts";

/** The rest of the site is cached after the first answer, or after this long without one. */
const OFFLINE_AFTER_MS = 3000;

function followState() {
  const shape = computed(() => [opening.value, outline.value.width, outline.value.height].join());
  effect(() => void (shape.value && untracked(fit)));
  const algorithm = computed(() => question.value.algorithm);
  effect(() => matchHeatTo(algorithm.value));
  const isAnswered = computed(() => lanes[0].recording.value !== undefined);
  effect(() => void (isAnswered.value && workOffline()));
  setTimeout(workOffline, OFFLINE_AFTER_MS);
}

async function start(root: HTMLElement) {
  await Promise.all([loadWasm({ module_or_path: coreModule() }), loadLanguage().catch(() => {})]);
  await openAddress();
  followState();
  startSolving();
  startKeeping();
  root.replaceChildren();
  render(<App />, root);
  listenToShortcuts();
  acceptArrivals();
  addEventListener("hashchange", openAddress);
  // A panic leaves the page's own wasm instance unusable.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) tell({ kind: "error", text: words.value.broken });
  });
}

const root = document.getElementById("app") as HTMLElement;
start(root).catch((error) => {
  root.textContent = words.value.notLoaded;
  throw error;
});
