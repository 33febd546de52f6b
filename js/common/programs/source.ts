// The user's source code, and whether it is a whole program or a method for a harness to call.

import type { Method } from "#tools";

export type Language = "c" | "cpp" | "python" | "javascript";

export interface Source {
  language: Language;
  text: string;
  /** The file name to use in messages. */
  name: string;
}

/** A harness starts each answer line with this character. Other lines are the solution's debug output. */
const ANSWER_MARK = "\x1e";

/** A method's own output is not part of its answer, so its output limit is higher by this many characters. */
export const MAX_DEBUG_OUTPUT = 1 << 25;

export const extractAnswers = (output: string) =>
  output
    .split("\n")
    .flatMap((line) => (line.startsWith(ANSWER_MARK) ? `${line.slice(1)}\n` : []))
    .join("");

const IS_WHOLE_PROGRAM: Record<Language, (text: string) => boolean> = {
  c: (text) => /\bmain\s*\(/.test(text),
  cpp: (text) => /\bmain\s*\(/.test(text),
  python: (text) => /\bstdin\b|\binput\s*\(|\bopen\s*\(\s*0/.test(text),
  javascript: (text) => /stdin|readFileSync|readline/.test(text),
};

/**
 * Returns the method for a harness to call, or undefined for a program that reads its own input. A solution
 * that has the method and a `main` for testing gets the harness, since that `main` may expect any input
 * format.
 */
export function methodToCall({ language, text, name }: Source, method: Method | undefined) {
  if (!method) return undefined;
  const hasMethod = new RegExp(`\\b${method.name}\\b`).test(text);
  const hasSkippableMain = language === "c" || language === "cpp" || /__name__|require\.main/.test(text);
  if (hasMethod && (hasSkippableMain || !IS_WHOLE_PROGRAM[language](text))) return method;
  if (IS_WHOLE_PROGRAM[language](text)) return undefined;
  throw new Error(`“${name}” has no ${method.name}, which this problem calls. Is it for another problem?`);
}
