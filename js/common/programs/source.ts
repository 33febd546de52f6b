// Someone's source, and how it is to be run.

import type { Method } from "#tools";

export type Language = "c" | "cpp" | "python" | "javascript";

export interface Source {
  language: Language;
  text: string;
  /** What messages call it. */
  name: string;
}

/** Begins each line on which a harness prints an answer. All else is the solution's own debugging. */
const ANSWER_MARK = "\x1e";

/** What a called method prints is not its answer, so it may print this much more. */
export const MAX_DEBUGGING = 1 << 25;

export const answersIn = (output: string) =>
  output
    .split("\n")
    .flatMap((line) => (line.startsWith(ANSWER_MARK) ? `${line.slice(1)}\n` : []))
    .join("");

const IS_WHOLE: Record<Language, (text: string) => boolean> = {
  c: (text) => /\bmain\s*\(/.test(text),
  cpp: (text) => /\bmain\s*\(/.test(text),
  python: (text) => /\bstdin\b|\binput\s*\(|\bopen\s*\(\s*0/.test(text),
  javascript: (text) => /stdin|readFileSync|readline/.test(text),
};

/**
 * The method to call in LeetCode's place, or nothing for a program that reads its own input. A solution with
 * a `main` of its own for testing is still called, since that may read any form of input.
 */
export function methodToCall({ language, text, name }: Source, method: Method | undefined) {
  if (!method) return undefined;
  const hasMethod = new RegExp(`\\b${method.name}\\b`).test(text);
  const isGuarded = language === "c" || language === "cpp" || /__name__|require\.main/.test(text);
  if (hasMethod && (isGuarded || !IS_WHOLE[language](text))) return method;
  if (IS_WHOLE[language](text)) return undefined;
  throw new Error(`“${name}” has no ${method.name}, which this problem calls. Is it for another problem?`);
}
