// Running a pasted program in the page.

import type { Failure, FaultKind, Inference, Shot, Verdict } from "#tools";
import { counted, obstacles } from "./checking.ts";
import { number } from "./search.ts";

type Place = (at: [number, number]) => string;

const cases = (count: number) => counted(count, "case", "cases");

/** `at` is the cell, and `state` how it is reached. */
function lapse(found: FaultKind, at: string, state: string, place: Place) {
  switch (found.kind) {
    case "marked":
      return found.isStale
        ? `${at} is skipped as already seen, but that mark is left from the case before.`
        : `${at} was reached again (${state}), and skipped as already seen. The best route needs that arrival.`;
    case "refused":
      return `the test “${found.test}” turns ${at} away (${state}). The best route needs that arrival.`;
    case "neverTried":
      return `this loop never tries the move from ${place(found.from)} to ${at}. The best route needs it.`;
    case "stopped":
      return `the search ends at ${place(found.at)}, while ${place(found.at) === at ? "a better arrival there" : at} still waits (${state}). The best route goes on from there.`;
    case "leftover":
      return `it takes out (${found.values.join(", ")}), which the case before left in the queue.`;
    case "startLeftOut":
      return `${at} is a start too, and is never queued. The best route begins there.`;
    case "wrongStart":
      return `the search begins at ${at}, but the start is ${place(found.start)}: its row and column are exchanged.`;
    case "illegal":
      return `the move from ${place(found.from)} to ${at} ${obstacles[found.obstacle]}, and the answer is built on it.`;
    case "wrongValue":
      return `${at} gets ${found.given} for “${found.name}”, where the way there makes it ${found.right}. The answer is built on that.`;
  }
}

function inference({ container, fields, position: { form, first } }: Inference) {
  if (form.kind === "packed") {
    const length =
      form.stride.kind === "fixed"
        ? form.stride.length
        : form.stride.plus
          ? `(columns + ${form.stride.plus})`
          : "columns";
    return `${container}: ${fields[form.value]}${form.states > 1 ? ` / ${form.states}` : ""} is row × ${length} + column, from ${first}`;
  }
  const floor = form.floor === undefined ? "" : `${fields[form.floor]} is the floor, `;
  return `${container}: ${floor}${fields[form.row]} is the row and ${fields[form.column]} the column, from ${first}`;
}

export const workspace = {
  yourCode: "Your code",
  hint: (method: string | undefined) =>
    `Paste your solution as you would hand it in, in C, C++, Python or JavaScript.\n${method ? `Its ${method} is called, as on LeetCode.` : "It reads standard input."} It runs in this browser, and is sent nowhere.`,
  check: "Check",
  language: "Language",
  recognised: (name: string | undefined) => (name ? `${name} (recognised)` : "Any language"),
  trySample: (other: string | undefined) => `Try a wrong solution${other ? ` (of ${other})` : ""}`,
  backToOwn: "Back to your code",
  savedPrograms: (count: number) => `Saved code (${number(count)})`,
  lineCount: (count: number) => counted(count, "line", "lines"),
  programDeleted: "The saved code is deleted.",
  otherLanguage: "Another language? Paste its output",
  notSaved: "This browser's storage is full or blocked, so your code will not outlast a reload.",

  downloading: {
    clang: (megabytes: number) =>
      `Fetching the C and C++ compiler, ${megabytes} MB. It is kept for next time.`,
    python: (megabytes: number) => `Fetching Python, ${megabytes} MB. It is kept for next time.`,
  },
  stages: { building: "Getting your program ready…", watching: "Following its search…" },
  trying: (stage: string, count: number) => `${stage}… ${cases(count)} so far`,

  passed: (count: number) => `Passed all ${cases(count)}`,
  headline: (verdict: Verdict, { size: [rows, columns], run, seconds }: Failure) => {
    const maze = `${counted(rows, "row", "rows")} × ${counted(columns, "column", "columns")}`;
    if (verdict === "slow") return `Too slow: no answer in ${seconds} s on ${maze}`;
    if (verdict === "crash") return `Crash on ${maze}: ${run.status}`;
    return run.ending === "flooded" ? `The output does not stop, on ${maze}` : `Wrong answer on ${maze}`;
  },
  expected: "Expected",
  printed: "Yours printed",
  edited: "This is from before your last edit.",
  amongCases: (which: number, count: number) =>
    `It takes an input of ${cases(count)}. The maze shows case ${which}.`,
  slowOnSmall:
    "On so small a maze, that points to a loop that never ends or a search that keeps coming back.",
  slowOnLarge:
    "A program can run up to three times slower here than on a judge, which allows a second or two.",
  skipped: (count: number) =>
    `${number(count)} of the largest cases were left out for time. A browser is slower than a judge, so that says nothing of its speed there.`,
  tooDeep: (count: number) =>
    `On ${cases(count)} it recursed deeper than a browser allows, so those are not checked. A judge may allow more.`,
  needsWideLong:
    "It is right where “long” has 64 bits, as on Linux, and wrong where it has 32, as on Windows judges.",
  failingInput: "The input",
  errors: "On standard error:",

  atLine: (line: number, text: string) => `Line ${line}: ${text}`,
  lapse,
  wallsBroken: (count: number) => `${count || "no"} ${count > 1 ? "walls" : "wall"} broken`,
  goToStep: "Go to this step",
  lostRoute: "That route is drawn in blue.",
  overrun: (name: string, index: number, length: number, isWrite: boolean) =>
    `it ${isWrite ? "writes to" : "uses"} index ${index} of “${name}”, outside its ${number(length)} places.`,
  overrunPassed: "That did no harm here, but may on a judge.",
  notRecognised: "Its search was not recognised, so the timeline shows Mazelab's own.",
  noStep: "No step of its search can be shown to be the cause, so no line is named.",
  tooLargeToWatch: "This maze is too large to follow its search on.",
  noStart: "This test case has no start, so there is no search to show.",
  notFollowed: "Its search could not be followed.",
  notRun: "It cannot run on the maze on screen.",
  notLegal: "The statement does not allow this maze, so no answer to it counts against the program.",
  onThisMaze: {
    right: "On this maze it is right. Draw on it, and it runs again.",
    wrong: "On this maze its answer differs.",
    crashed: "On this maze it crashes.",
    timedOut: "On this maze it does not finish.",
    flooded: "On this maze its output does not stop.",
    tooDeep: "On this maze it recurses deeper than a browser allows.",
  },

  noVerdict: {
    compile: "It does not compile",
    unsupported: "It cannot run in a browser",
    unchecked: "Not checked",
  },
  unsupported:
    "If your judge has this, it is no fault of the program. Check it with “mazelab stress”, or paste its output.",
  noCode: "Paste a solution first, or try a wrong one.",
  unknownLanguage:
    "This does not look like C, C++, Python or JavaScript. Set its language, or for any other paste its output.",
  notInstalled: (command: string) =>
    `This copy of Mazelab has no compilers. Add them where it is installed, and start it again: ${command}`,
  downloadFailed: "The compiler could not be fetched. Look at your connection, and press Check to go on.",
  compilerHung: "The compiler did not finish.",

  yourSearch: "Your search",
  shot: ({ action, line }: Shot, item: string, isRecursion: boolean) => {
    const did =
      action === "queued"
        ? isRecursion
          ? "calls it for"
          : "queues"
        : action === "dropped"
          ? "passes over"
          : isRecursion
            ? "enters"
            : "takes out";
    return line ? `Line ${line} ${did} ${item}` : `It begins with ${item}`;
  },
  holds: (name: string, count: number) =>
    count ? `${name} holds ${number(count)}, the next out first` : `${name} is empty`,
  calls: (name: string, count: number) =>
    `${counted(count, "call", "calls")} of ${name} under way, the innermost first`,
  cut: "It did too much to log, so this is only the first part.",
  readAs: "Its search is read as",
  inference,
};
