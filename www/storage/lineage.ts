// Tracks a document's version history, so that a save from one tab never overwrites the edits from another.

/** The sessions in which the document was edited, oldest first, each with its number of changes. */
export type Lineage = [sitting: string, changes: number][];

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export function advanced(lineage: Lineage, sitting: string): Lineage {
  const [last, changes = 0] = lineage.at(-1) ?? [];
  return last === sitting ? lineage.with(-1, [sitting, changes + 1]) : [...lineage, [sitting, 1]];
}

/** True if `later` is the same version as `earlier`, or was made from it. */
export function descends(later: Lineage, earlier: Lineage) {
  return earlier.every(([sitting, changes], at) => later[at]?.[0] === sitting && later[at][1] >= changes);
}
