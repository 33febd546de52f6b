// The input in the Open dialog, with what has been said about it. It is kept between visits, so that a slip
// can be mended.

import { signal } from "@preact/signals";
import type { Hints, Interpretation } from "#tools";
import { decode } from "../../js/common/text.ts";

export interface Input {
  source: File | string;
  /** Of the file that a text came from. */
  name?: string;
  format?: string;
  hints?: Hints;
}

/** A text field with more in it would be slow. */
const MAX_SHOWN_BYTES = 200_000;
const MAX_MENUS = 48;

export const draft = signal<Input>({ source: "" });

export function amendDraft(changes: Partial<Input>) {
  draft.value = { ...draft.value, ...changes };
}

/** A small file becomes text that can be edited. */
export async function takeAsDraft(input: Input) {
  const file = typeof input.source === "string" ? new File([input.source], "") : input.source;
  const source = file.size > MAX_SHOWN_BYTES ? file : decode(new Uint8Array(await file.arrayBuffer()));
  draft.value = { ...input, source, name: input.name ?? (file.name || undefined) };
}

/** Those that nothing accounts for, and then the commonest, in their own order. */
export function symbolsShown({ symbols }: Interpretation) {
  const ranked = symbols.toSorted(
    (one, other) => Number(!other.meaning) - Number(!one.meaning) || other.count - one.count,
  );
  const shown = new Set(ranked.slice(0, MAX_MENUS));
  return symbols.filter((use) => shown.has(use));
}

/** The meanings on show are fixed too, so that changing one does not set the others guessing again. */
export function withMeanings(
  hints: Hints | undefined,
  read: Interpretation,
  changes: [string, string][],
): Hints {
  const shown = symbolsShown(read).flatMap(({ symbol, meaning }) => (meaning ? [[symbol, meaning]] : []));
  return { ...hints, legend: { ...hints?.legend, ...Object.fromEntries([...shown, ...changes]) } };
}
