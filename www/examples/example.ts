import type { Changes } from "#page";

export interface Example {
  /** In any format that Mazelab reads. */
  source: string;
  question?: Changes;
}
