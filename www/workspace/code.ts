// The problem that is being worked on, and its code, which is saved with it.

import { batch, computed, signal } from "@preact/signals";
import type { ProblemData } from "#wasm";
import type { Language } from "../../common/programs/source.ts";
import { remembered } from "../state/preferences.ts";
import { recognise } from "./languages.ts";

const VERSION = 1;
/** A longer failing input is not worth the room. */
const MOST_SAVED_CHARACTERS = 20_000;

interface Code {
  text: string;
  /** Absent if it is to be recognised. */
  language?: Language;
  /** The user's own, while a sample stands in its place. */
  setAside?: Pick<Code, "text" | "language">;
  /** The cases of the last input that failed. */
  failing?: string[];
}

export const problem = signal<ProblemData | undefined>(undefined);
export const code = signal<Code>({ text: "" });
export const isSaved = signal(true);

const text = computed(() => code.value.text);
export const recognised = computed(() => recognise(text.value));

/** One's own problem keeps its code while its file changes. */
const keyOf = ({ name, title }: ProblemData) => `code.${name ?? `own.${title}`}`;

function read(of: ProblemData): Code {
  const { version: _, ...saved } = JSON.parse(remembered("localStorage", keyOf(of)) ?? "{}");
  return { text: "", ...saved };
}

export function workOn(next: ProblemData) {
  const saved = read(next);
  batch(() => {
    // Cases of an own problem are cases of that version of it.
    code.value = next.name ? saved : { ...saved, failing: undefined };
    problem.value = next;
  });
  remembered("localStorage", "lastProblem", next.id);
}

export function change(fields: Partial<Code>) {
  code.value = { ...code.value, ...fields };
  const { failing = [] } = code.value;
  const saved = {
    version: VERSION,
    ...code.value,
    failing: failing.join("").length > MOST_SAVED_CHARACTERS ? undefined : code.value.failing,
  };
  // Written over the old, which a full store then still has.
  try {
    if (problem.value) localStorage.setItem(`mazelab.${keyOf(problem.value)}`, JSON.stringify(saved));
    isSaved.value = true;
  } catch {
    isSaved.value = false;
  }
}

addEventListener("storage", ({ key }) => {
  if (problem.value && key === `mazelab.${keyOf(problem.value)}`) code.value = read(problem.value);
});
