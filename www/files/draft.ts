// The input in the Open dialog, with the chosen format and symbol meanings. It outlasts the dialog, so that
// the user can come back and correct it.

import { signal } from "@preact/signals";
import type { Hints, Interpretation } from "#tools";
import { decode } from "../../js/common/text.ts";

export interface Input {
  source: File | string;
  /** The name of the file that the text came from. */
  name?: string;
  format?: string;
  hints?: Hints;
}

/** A text field with more content than this would be slow. */
const MAX_SHOWN_BYTES = 200_000;
const MAX_MENUS = 48;

export const draft = signal<Input>({ source: "" });

export function updateDraft(changes: Partial<Input>) {
  draft.value = { ...draft.value, ...changes };
}

/** A small file is converted to text, so that it can be edited. */
export async function setDraft(input: Input) {
  const file = typeof input.source === "string" ? new File([input.source], "") : input.source;
  const source = file.size > MAX_SHOWN_BYTES ? file : decode(new Uint8Array(await file.arrayBuffer()));
  draft.value = { ...input, source, name: input.name ?? (file.name || undefined) };
}

/** Chooses the symbols that get a menu: unknown ones first, then the most common. They keep their order. */
export function symbolsShown({ symbols }: Interpretation) {
  const ranked = symbols.toSorted(
    (one, other) => Number(!other.meaning) - Number(!one.meaning) || other.count - one.count,
  );
  const shown = new Set(ranked.slice(0, MAX_MENUS));
  return symbols.filter((use) => shown.has(use));
}

/**
 * Also fixes the meanings that are shown, so that changing one does not make the parser guess the rest again.
 */
export function withMeanings(
  hints: Hints | undefined,
  interpretation: Interpretation,
  changes: [string, string][],
): Hints {
  const shown = symbolsShown(interpretation).flatMap(({ symbol, meaning }) =>
    meaning ? [[symbol, meaning]] : [],
  );
  return { ...hints, legend: { ...hints?.legend, ...Object.fromEntries([...shown, ...changes]) } };
}
