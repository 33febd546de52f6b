// The type of a built-in example.

import type { Changes } from "#page";

export interface Example {
  /** The maze's text, in any format that Mazelab reads. */
  source: string;
  question?: Changes;
}
