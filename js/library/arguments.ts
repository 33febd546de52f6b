// Checks on how a call is made. JavaScript would pass over a misspelt option in silence.

import { MazeError } from "./maze-error.ts";

/** A list, a Map or a Set has no fields to read, so it would count as an empty object. */
export function checkIsObject(value: unknown, name: string) {
  if (value !== undefined && value !== null && (typeof value !== "object" || Symbol.iterator in value))
    throw new MazeError(`“${name}” must be an object, in braces.`);
}

export function checkOptions(options: { legend?: unknown } | undefined, names: string[]) {
  checkIsObject(options, "options");
  const unknown = Object.keys(options ?? {}).find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw new MazeError(
      `There is no option “${unknown}”. The options are ${new Intl.ListFormat("en").format(names)}, as in { legend: { 1: "wall" } }.`,
    );
  checkIsObject(options?.legend, "legend");
}
