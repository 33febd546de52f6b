// Finds where two outputs differ, word by word as a judge compares them.

export interface Piece {
  text: string;
  isDifferent: boolean;
}

const MAX_CHARACTERS = 3000;
/** An excerpt of a long output begins this many words before the first difference. */
const WORDS_BEFORE = 200;

export const truncate = (text: string) =>
  text.length > MAX_CHARACTERS ? `${text.slice(0, MAX_CHARACTERS)}…` : text;

/** The words are at the even indices, and what separates them at the odd ones. */
const split = (text: string) => text.trim().split(/([\s,[\]]+)/);

/** In two long words of one length, such as rows of a grid, only the characters that differ are marked. */
function piecesOfWord(word: string, other: string | undefined): Piece[] {
  if (word === other || word.length < 4 || word.length !== other?.length || word.length > MAX_CHARACTERS)
    return [{ text: truncate(word), isDifferent: word !== other }];
  return word.split("").map((text, index) => ({ text, isDifferent: text !== other[index] }));
}

/** Returns the part of `text` around its first difference from `other`. */
export function markDifferences(text: string, other: string): Piece[] {
  const [parts, others] = [split(text), split(other)];
  const first = parts.findIndex((part, index) => index % 2 === 0 && part !== others[index]);
  const start = Math.max(0, first - 2 * WORDS_BEFORE);
  const ellipsis = { text: "…", isDifferent: false };
  const pieces = start ? [ellipsis] : [];
  let length = 0;
  for (let index = start; index < parts.length; index += 1) {
    if (length > MAX_CHARACTERS && index > first) return [...pieces, ellipsis];
    const part = parts[index] as string;
    pieces.push(...piecesOfWord(part, index % 2 ? part : others[index]));
    length += part.length;
  }
  return pieces.filter(({ text }) => text);
}
