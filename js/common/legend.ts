// A legend's entries, as both the page and the command show them.

export type Entries = [symbol: string, meaning: string][];

const MAX_LISTED = 8;

/** The first word of each meaning with its symbols, so that all prices come together. */
export function byKind(entries: Entries) {
  const kinds = new Map<string, string[]>();
  for (const [symbol, meaning] of entries) {
    const [kind = ""] = meaning.split(" ");
    const symbols = kinds.get(kind) ?? [];
    if (symbols.length <= MAX_LISTED) symbols.push(symbols.length < MAX_LISTED ? symbol : "…");
    kinds.set(kind, symbols);
  }
  return [...kinds];
}
