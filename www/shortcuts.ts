// Keyboard shortcuts that work anywhere on the page. The Help dialog lists them.

import { spaceBar } from "./canvas/gestures.ts";
import { fit, zoom } from "./canvas/viewport.ts";
import { isTextField } from "./files/drop-and-paste.ts";
import { ZOOM_STEP } from "./panels/Boards.tsx";
import { choosePreset, PRESETS } from "./panels/Presets.tsx";
import { isDrawing, walking } from "./state/document.ts";
import { cancelStroke, redo, undo } from "./state/editing.ts";
import { dialog, message } from "./state/messages.ts";
import { inspectedPane } from "./state/panes.ts";
import { stepExpansion, stepOnce } from "./state/stepping.ts";
import { togglePlay } from "./state/timeline.ts";
import { offeredTools, TOOL_KEYS, type ToolName, tool } from "./state/tools.ts";
import { isEmbedded, isInPlayground } from "./state/workspace.ts";

const ACTIONS: Partial<Record<string, () => void>> = {
  ESCAPE() {
    if (isDrawing.value) cancelStroke();
    else message.value = undefined;
  },
  "?"() {
    dialog.value = "help";
  },
  1: () => choosePreset(PRESETS.shortest),
  2: () => choosePreset(PRESETS.turns),
  3: () => choosePreset(PRESETS.doors),
  "+": () => zoom(ZOOM_STEP),
  "=": () => zoom(ZOOM_STEP),
  "-": () => zoom(1 / ZOOM_STEP),
  F: fit,
  P: togglePlay,
  ",": () => stepExpansion(-1),
  ".": () => stepExpansion(1),
  "<": () => stepOnce(inspectedPane(), -1),
  ">": () => stepOnce(inspectedPane(), 1),
};

function openPrint() {
  dialog.value = "print";
}

function actionFor({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent) {
  const name = key.toUpperCase();
  // Walking mode has keys of its own. Only zooming and help work there.
  if (walking.value && !"+=-F?".includes(name)) return undefined;
  if (isEmbedded && (ctrlKey || metaKey)) return undefined;
  if (ctrlKey || metaKey) return { Z: shiftKey ? redo : undo, Y: redo, P: openPrint }[name];
  if (altKey) return undefined;
  // The question is the problem's own in the checker, and the link's in the embedded view.
  if (!isInPlayground.value && "123".includes(name)) return undefined;
  const chosen = offeredTools.value.find((one) => TOOL_KEYS[one] === name);
  const choose = () => {
    tool.value = chosen as ToolName;
  };
  return chosen ? choose : ACTIONS[name];
}

export function listenToShortcuts() {
  addEventListener("keydown", (event) => {
    // Shortcuts also work in a <select>, because it keeps the focus after it has been used.
    if (dialog.value || (isTextField(event.target) && !(event.target instanceof HTMLSelectElement))) return;
    if (event.key === " ") spaceBar.held = true;
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
  for (const type of ["keyup", "blur"]) {
    addEventListener(type, () => {
      spaceBar.held = false;
    });
  }
}
