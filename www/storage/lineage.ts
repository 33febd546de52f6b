// Which version of a document came from which.

/** Each sitting in which the document was changed, oldest first, with its count of changes. */
export type Lineage = [sitting: string, changes: number][];

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export function advanced(lineage: Lineage, sitting: string): Lineage {
  const [last, changes = 0] = lineage.at(-1) ?? [];
  return last === sitting ? lineage.with(-1, [sitting, changes + 1]) : [...lineage, [sitting, 1]];
}

/** Whether one version is the other, or was made from it. */
export function descends(later: Lineage, earlier: Lineage) {
  return earlier.every(([sitting, changes], at) => later[at]?.[0] === sitting && later[at][1] >= changes);
}
