// Prepares the canvas for the browser's own Print: the whole maze, in the light theme.

import { theme } from "../state/preferences.ts";
import { pointer } from "../state/tools.ts";
import { fitForAWhile } from "./viewport.ts";

/** Call this before a painter is attached, because each painter then paints in the same event. */
export function listenToPrinting() {
  addEventListener("beforeprint", () => {
    const themeBefore = theme.value;
    const restoreView = fitForAWhile();
    theme.value = "light";
    pointer.value = undefined;
    const restore = () => {
      theme.value = themeBefore;
      restoreView();
    };
    addEventListener("afterprint", restore, { once: true });
  });
}
