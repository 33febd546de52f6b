// Validates the library's arguments, since JavaScript would silently ignore a misspelt option.

import { MazeError } from "./maze-error.ts";

/** Rejects iterables too. An array, a Map or a Set has no named fields, so it would look like `{}`. */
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
