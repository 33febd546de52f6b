// Whether the Inspect section is open. It explains the search at the timeline's position.

import { signal } from "@preact/signals";
import { pointer } from "./tools.ts";

export const inspecting = signal(false);
/** Increases whenever the explanation must scroll into view. */
export const explainRequests = signal(0);

export function explainStep() {
  // The request is for the step, and not for the cell that was last touched.
  pointer.value = undefined;
  inspecting.value = true;
  explainRequests.value += 1;
}
