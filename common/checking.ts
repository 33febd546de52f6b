// Compares a program's output with the judge's, for the problems whose answer is one word a case.

/** Judges ignore the white space between answers. */
export function answersIn(output: string) {
  return output.split(/\s+/).filter(Boolean);
}

/** The indices of the cases whose answer is wrong or missing. */
export function wrongCases(expected: string[], actual: string[]) {
  return [...expected.keys()].filter((index) => actual[index] !== expected[index]);
}

/** The first word of an output that is no possible answer, such as a prompt or a heading, and its line. */
export function strayText(output: string, expected: string[]) {
  const isInteger = (word: string) => /^-?\d+$/.test(word);
  const isAnswer = expected.every(isInteger) ? isInteger : (word: string) => expected.includes(word);
  for (const [index, line] of output.split("\n").entries()) {
    const word = answersIn(line).find((word) => !isAnswer(word));
    if (word) return { word, line: index + 1 };
  }
  return undefined;
}
