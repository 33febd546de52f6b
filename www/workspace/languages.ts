// Detects the language of a pasted program.

import type { Language } from "../../js/common/programs/source.ts";

export const LANGUAGE_NAMES: Record<Language, string> = {
  cpp: "C++",
  c: "C",
  python: "Python",
  javascript: "JavaScript",
};

const PATTERNS: [Language | "other", RegExp][] = [
  [
    "other",
    /^\s*(import java\.|using System|package main|use std::|impl Solution)|\bpublic (static )?(int|void|class|boolean|String)\b|\bfun main\(/m,
  ],
  [
    "cpp",
    /^\s*#\s*include\s*<(\w+|bits.*)>|\busing namespace\b|\bstd::|^\s*(public|private)\s*:|\bvector\s*</m,
  ],
  ["c", /^\s*#\s*include\s*[<"]|^(static )?(int|bool|char|void)[\s*]+\w+\s*\([^)]*\)\s*\{/m],
  [
    "python",
    /^\s*(def \w+\(.*|class \w+(\(.*\))?:|from [\w.]+ import .*|import [\w, .]+|(for|while|if) .*:)\s*(#.*)?$/m,
  ],
  ["javascript", /\b(const|let|var|function)\b|=>|console\.log/],
  ["python", /\b(print|input)\(/],
];

export const detectLanguage = (text: string) => PATTERNS.find(([, pattern]) => pattern.test(text))?.[0];

/** Code that looks like C is often submitted as C++, so try both unless the user chose C. */
export const languagesToTry = (language: Language, isChosen: boolean): Language[] =>
  language === "c" && !isChosen ? ["c", "cpp"] : [language];
