// The page's messages about a problem that is made from its samples, and whose answers come from a reference.

export const reference = {
  pasteSamples: "1. Paste the statement's samples",
  samplesHint: "Paste all of them, because each shows more of what the input may be. The output is optional.",
  pasteReference: "2. Paste a reference",
  referenceHint:
    "A reference is an accepted solution or a brute force, and it gives the right answers. It runs in this browser when you press Check, and is never uploaded or put in a link.",
  title: "Reference",
  source: "The reference's code",
  placeholder: "C, C++, Python or JavaScript",
  language: "Written in",
  assumed: "3. Compare this with the statement",
  nothingAssumed: "What Mazelab assumes about the input will be listed here.",
  assumedHint: "Every test input will follow these assumptions.",
  describeInstead: "You can also describe the input yourself, under “Your own problem…”.",
  untitled: "My problem",
  stillNeeded: "Paste a reference first.",
  correctAssumptions: "Correct the assumptions…",
  clear: "Clear, for another problem",
  cleared: "The samples and the reference are cleared.",

  needed: "needed for this problem",
  correctDescription: "Correct the problem's description…",
  notSaved: "This browser's storage is full or blocked, so the reference will be lost when you reload.",
  missing:
    "This problem's answers come from a reference. Paste an accepted solution or a brute force under “Reference”.",
  unknownLanguage: "The reference does not look like C, C++, Python or JavaScript. Choose its language.",
  cannotRun: {
    "compile-error": "The reference does not compile.",
    unsupported: "The reference cannot run in a browser. Use “mazelab stress” with --reference.",
  },
  onThisMaze: {
    right: "On this maze your program agrees with the reference.",
    wrong: "On this maze your program differs from the reference.",
  },
  noAnswer: "The reference gives no answer on this maze.",
  notSolvedHere:
    "Mazelab does not know this problem's rules. Its answers come from a reference, under “Check my program”.",
};
