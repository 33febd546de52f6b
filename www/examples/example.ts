import type { Changes } from "#core";

export interface Example {
  /** In any format that Mazelab reads. */
  source: string;
  question?: Changes;
}
