// Compares a program's output with the judge's, for the problems whose answer is one word a case.

/** Judges ignore the white space between answers. */
export function answersIn(output: string) {
  return output.split(/\s+/).filter(Boolean);
}

/** The indices of the cases whose answer is wrong or missing. */
export function wrongCases(expected: string[], actual: string[]) {
  return [...expected.keys()].filter((index) => actual[index] !== expected[index]);
}
