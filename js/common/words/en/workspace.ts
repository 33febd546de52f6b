// Messages about running a pasted program in the page.

import type { Failure, FaultKind, Inference, ReplayStep, RootCauseKind, Variable, Verdict } from "#tools";
import { checking, counted, obstacles } from "./checking.ts";
import { number } from "./search.ts";

type Place = (at: [number, number]) => string;

const cases = (count: number) => counted(count, "test case", "test cases");

/** `at` is the cell, and `state` how it is reached. */
function fault(found: FaultKind, at: string, state: string, place: Place) {
  switch (found.kind) {
    case "marked":
      return found.isStale
        ? `${at} is skipped as already visited, but that flag is left over from the previous test case.`
        : `${at} is reached again (${state}) and skipped as already visited. An optimal path goes through this state.`;
    case "refused":
      return `the condition “${found.test}” rejects ${at} (${state}). An optimal path goes through this state.`;
    case "neverTried":
      return `this loop never tries the move from ${place(found.from)} to ${at}. An optimal path uses this move.`;
    case "stopped":
      return `the search ends at ${place(found.at)}, while ${place(found.at) === at ? "a better state for that cell" : at} is still in the queue (${state}). An optimal path goes through this state.`;
    case "leftover":
      return `this pops (${found.values.join(", ")}), which is left in the queue from the previous test case.`;
    case "startLeftOut":
      return `${at} is also a start, but it is never pushed. An optimal path begins there.`;
    case "wrongStart":
      return `the search begins at ${at}, but the start is ${place(found.start)}: the row and column are swapped.`;
    case "lateStart":
      return `the start ${at} is pushed only after the search from another start has ended. Push all starts before the first pop.`;
    case "blockedStart":
      return `the search begins at ${at} without checking that cell. It is blocked, so there is no path.`;
    case "startIsGoal":
      return `the start ${at} is already the goal, but it is pushed like any other cell. Longer paths get the right answer, so handle this case here.`;
    case "illegal":
      return `the move from ${place(found.from)} to ${at} ${obstacles[found.obstacle]}, and your answer depends on it.`;
    case "runLength":
      return `a straight run of ${counted(found.length, "cell", "cells")} is accepted at ${at}, but a run must have ${found.min} to ${found.max} cells. Your answer depends on this run.`;
    case "reverses":
      return `the move to ${at} goes back the way it came, which the rules forbid. Your answer depends on it.`;
    case "wrongValue":
      return `“${found.name}” is set to ${found.given} for ${at}, but the path to that cell gives ${found.right}. Your answer depends on this value.`;
    case "notJoined":
      return found.test === undefined
        ? `this loop never tries the move from ${place(found.from)} to ${at}, which is in the same region.`
        : `the condition “${found.test}” rejects ${at}, which is in the same region as its neighbour ${place(found.from)}.`;
    case "fillEnds":
      return `this ends the fill before it has reached ${at}. The rest of the region stays unvisited, so finish the fill before you return.`;
    case "wronglyJoined":
      return `the fill goes from ${place(found.from)} to ${at}, which is not its neighbour, and so joins two regions.`;
    case "leavesGrid":
      return `this lets the fill go from ${at} to the index [${found.row}][${found.column}], outside the grid. A negative index counts from the far side.`;
    case "countedTwice":
      return `${at} is not marked when it is pushed here, so it is pushed again and counted twice.`;
    case "overwritten":
      return `“${found.name}” already holds ${found.right} for ${at}, and a longer path replaces it with ${found.given}. Your answer depends on this value.`;
  }
}

function rootCause(cause: Exclude<RootCauseKind, { kind: "crash" }>) {
  switch (cause.kind) {
    case "smallTable":
      return `“${cause.name}” is too small for this input.`;
    case "wrongBound":
      return `the condition “${cause.test}” lets “${cause.name}” go outside the grid.`;
    case "swappedSizes":
      return `“${cause.name}” is set to ${cause.columns}, the number of columns, but it is used as the number of rows, which is ${cause.rows}.`;
    case "misreadGrid":
      return `“${cause.name}” does not get the grid of the input. Cells that are the same in the input are different in “${cause.name}”.`;
    case "wrongVariable":
      return `“${cause.name}” gets a wrong value here.`;
    case "wrongMoves":
      return `a move in “${cause.name}” is missing or mistyped.`;
    case "neighbours":
      return `the ${cause.count} moves of the fill are listed here, and they are not those of the problem.`;
    case "startsAtZero":
      return `“${cause.name}” starts at 0, and grows only for the neighbours that the fill moves to.`;
    case "keptFromLastFill":
      return `“${cause.name}” still has its value from the previous fill here.`;
    case "notSorted":
      return `“${cause.name}” must be sorted by value here.`;
    case "wrongOrder":
      return `this decides the order of “${cause.name}”, which does not give the cheapest item first.`;
    case "goalMissed":
      return `the search reaches the goal, but the condition “${cause.test}” is false there.`;
    case "noPathIgnored":
      return "there is no path, and your search rightly finds none, but this gives an answer as if there were one.";
    case "offset":
      return `the answer depends on this value, and on nearly every test case it is too ${cause.amount > 0 ? "large" : "small"} by ${Math.abs(cause.amount)}.`;
    case "falseGoal":
      return `the condition “${cause.test}” ends the search on a cell that is not the goal.`;
    case "wrongRunLimit":
      return `the condition “${cause.test}” does not keep a straight run within its limits.`;
    case "firstPath":
      return "this ends the search at the first path to the goal, but the first path that DFS finds is not always the best.";
    case "storedResult":
      return `this reuses a result in “${cause.name}”, but that result was computed while other cells were marked as visited. It may be wrong for this path, so use BFS instead.`;
    case "straightJump":
      return "this breaks a wall by jumping straight over it. An optimal path turns inside the broken wall, so that cell must be a state too.";
    case "swappedParts":
      return `“${cause.first}” and “${cause.second}” are unpacked in this order, but they are pushed in the opposite order.`;
    case "swappedMark":
      return `this marks the wrong cell in “${cause.name}”: the row and column are swapped.`;
    case "markedWithoutPush":
      return `this marks a cell in “${cause.name}” even when the cell is not pushed, so a later path cannot enter it.`;
    case "wrongUnmark":
      return `this should clear the flag in “${cause.name}” that was set before the call, but it clears another one.`;
    case "notCleared":
      return `“${cause.name}” is not cleared completely before each test case.`;
    case "searchSkipped":
      return "because of this line, your search never runs on this input, and the answer that is given without it is wrong.";
    case "goesOn":
      return "this prints the right answer, but the program goes on and prints more.";
    case "extraPrint":
      return "this prints more output after the right answer.";
    case "fireTest":
      return "this compares the time of a move with the fire's.";
    case "oneEntryPerCell":
      return `this tests “${cause.name}”, which has only one entry for each cell.`;
    case "neverImproved":
      return `this skips what “${cause.name}” has marked, even if the new path to it is cheaper.`;
    case "filledInOnePass":
      return `this fills “${cause.name}” in one pass, so no path can go up or left.`;
    case "readAsNumber":
      return `this reads a whole row of digits into one cell of “${cause.name}”.`;
    case "smallInfinity":
      return `${cause.value} stands for infinity here, but a path can cost that much or more.`;
    case "onlyLastKept":
      return "the grid can have several cells with this symbol, but only the last one is kept.";
    case "countsCells":
      return `“${cause.name}” grows for every cell that the search visits, so it is not a distance. Store a distance with each cell, or count once for each level of the BFS.`;
    case "wrongAnswer":
      return "your search finds the right answer, but this gives a different one.";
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
    return `${container}: ${fields[form.value]}${form.states > 1 ? ` / ${form.states}` : ""} is row × ${length} + column, counted from ${first}`;
  }
  const floor = form.floor === undefined ? "" : `${fields[form.floor]} is the floor, `;
  return `${container}: ${floor}${fields[form.row]} is the row and ${fields[form.column]} the column, counted from ${first}`;
}

export const workspace = {
  yourCode: "Your code",
  hint: (method: string | undefined) =>
    `Paste your solution as you would submit it, in C, C++, Python or JavaScript.\n${method ? `The method ${method} is called, as on LeetCode.` : "It reads standard input."} It runs in this browser, and is never uploaded.`,
  check: "Check",
  language: "Language",
  trySample: (other: string | undefined) => `Try a wrong solution${other ? ` (of ${other})` : ""}`,
  backToOwn: "Back to your code",
  savedPrograms: (count: number) => `Saved code (${number(count)})`,
  lineCount: (count: number) => counted(count, "line", "lines"),
  programDeleted: "The saved code is deleted.",
  otherLanguage: "Another language? Paste its output",
  notSaved: "This browser's storage is full or blocked, so your code will be lost when you reload.",

  downloading: {
    clang: (megabytes: number) =>
      `Downloading the C and C++ compiler, ${megabytes} MB. It is kept for next time.`,
    python: (megabytes: number) => `Downloading Python, ${megabytes} MB. It is kept for next time.`,
    numpy: (megabytes: number) => `Downloading NumPy, ${megabytes} MB. It is kept for next time.`,
  },
  stages: {
    starting: "Starting the C and C++ compiler… This happens once, so the next check is faster.",
    building: "Getting your program ready…",
    watching: "Tracing your search…",
  },

  headline: (verdict: Verdict, { size: [rows, columns], run, seconds }: Failure) => {
    const maze = `${counted(rows, "row", "rows")} × ${counted(columns, "column", "columns")}`;
    if (run.ending === "outOfMemory") return `Too much memory on ${maze}`;
    if (verdict === "slow") return `Too slow: no answer in ${seconds} s on ${maze}`;
    if (verdict === "crash") return `Crash on ${maze}: ${checking.status(run.status)}`;
    return run.ending === "flooded" ? `Too much output on ${maze}` : `Wrong answer on ${maze}`;
  },
  expected: "Expected",
  printed: "Your output",
  edited: "This result is from before your last edit.",
  otherMaze: "This result is not about the maze on screen.",
  showFailingMaze: "Show the failing maze",
  amongCases: (which: number, count: number) =>
    `The failing input has ${cases(count)}. The maze shows case ${which}.`,
  slowOnSmall:
    "On a maze this small, the likely cause is an infinite loop, or a search that visits the same states again and again.",
  slowOnLarge: "That is far more than the judge allows, even though a browser is slower.",
  skipped: (count: number) =>
    `${number(count)} of the largest test cases were skipped to save time. A browser is slower than a judge, so your program may still be fast enough there.`,
  tooDeep: (count: number) =>
    `On ${cases(count)} your program recursed deeper than a browser allows, so those were not checked. A judge may allow more.`,
  needsWideLong:
    "Your program is right where “long” has 64 bits, as on Linux, but wrong where it has 32, as on Windows judges.",
  input: "Input",
  copyInput: "Copy the input",
  downloadInput: "Download the input",
  errors: "Standard error",

  tabs: { problem: "Problem", code: "Code", result: "Result" },
  editorWidth: "Width of the editor",
  limits: "Limits",
  sizeNames: {} as Partial<Record<string, string>>,
  resources: (seconds: number, megabytes: number) => `${number(seconds)} s, ${number(megabytes)} MB`,
  isSample: "This is a wrong solution, as an example.",
  useOwn: "Paste your own",
  sample: "Sample",
  thisMaze: "This maze",
  beforeCheck:
    "Paste your solution and press Check. Mazelab runs it on hundreds of test cases, and shows the smallest one on which it fails.",
  checking: "Checking…",
  cancelled: "Check cancelled",
  cancelledAbout: "There is no verdict. Press Check to start again.",
  lastCheck: "The last check",
  runningHere: "Running on this maze…",
  noResultHere: "No result on this maze",
  openInPlayground: "Open this maze in the playground",

  hints: { 1: "The failing maze", 2: "The cause", 3: "A fix" },
  maze: {
    fails: "Your program fails on this maze.",
    rightRoute: "The blue band is a correct path.",
    play: "Play the timeline to watch your search.",
    draw: "To try another maze, draw it or paste its input.",
    counted: "The maze shown is a small one. Its numbers say how often your search came to each cell.",
    tooLarge: "The failing maze is too large to show. Download its input to run it yourself.",
  },
  showCause: "Show the cause",
  showCauseHint: "Or first look for it yourself.",

  maxWalls: "Max walls broken",
  showGrid: "On the maze",
  searchOrder: "Order of the search",
  layer: "Layer",
  latestLayer: (layer: string) => `${layer} (automatic)`.trim(),
  coordinates: {
    inGrid: (isRowFirst: boolean, hasFloors: boolean, first: number) =>
      `Cells are (${hasFloors ? "floor, " : ""}${isRowFirst ? "row, column" : "column, row"}), counted from ${first}`,
    inCode: (first: number) => `. Your code counts from ${first}`,
    onPlane: "Cells are (x, y) of their lower left corner, and y runs up",
  },
  legend: {
    rightRoute: "A correct path",
    written: (name: string) => `Set in “${name}”`,
    order: "Your search, first to last",
    counts: "Few to many visits",
    distances: "Correct distances, near to far",
    queued: "In your queue",
    fault: "Where it goes wrong",
  },
  noQueue: "When Mazelab can trace your search, its queue is shown here.",

  atLine: (line: number, text: string) => `Line ${line}: ${text}`,
  fault,
  rootCause,
  consequence: (cause: string, line: number, step: string) =>
    `${cause} As a result, on line ${line}, ${step}`,
  maybeConsequence: "This is where the search goes wrong, but the line to change may be another one.",
  variable: ({ name, value, line }: Variable) => `“${name}” is ${value} and was last set on line ${line}.`,
  wallsBroken: (count: number) => `${count || "no"} ${count > 1 ? "walls" : "wall"} broken`,
  goToStep: "Go to this step",
  lostRoute: "That path is drawn in blue.",
  notRecognised: "Mazelab did not recognise the search in your code, so there is none to play.",
  noStep: "Mazelab could not find the step of your search that causes this. A fix may still show the line.",
  seeFix: (line: number) =>
    `No step of your search is known to be wrong, but the fix changes line ${line}. Look there first.`,
  tooLargeToWatch: "This maze is too large to trace your search.",
  noStart: "This test case has no start, so there is no search to show.",
  notFollowed: "Your search could not be traced.",
  notRun: "Your program cannot run on this maze.",
  notLegal: "This maze breaks the problem's constraints, so a different answer here is not a bug.",
  onThisMaze: {
    right: "On this maze your program is right.",
    wrong: "On this maze your answer differs from the expected one.",
    crashed: "On this maze your program crashes.",
    timedOut: "On this maze your program does not finish.",
    outOfMemory: "On this maze your program uses too much memory.",
    flooded: "On this maze your program prints too much output.",
    tooDeep: "On this maze your program recurses deeper than a browser allows.",
  },

  editToRun: "Edit the maze to run it again.",
  fromCommand:
    "A browser cannot run this language, so your program does not run again when you edit the maze.",
  resultGone: "This result is no longer available. Run “mazelab stress” with --open again.",
  noVerdict: {
    "compile-error": "Compile error",
    unsupported: "This program cannot run in a browser",
    unchecked: "Not checked",
  },
  unsupported:
    "If your judge supports this, your program may be right. Check it with “mazelab stress”, or paste its output.",
  useCommand: (language: string) =>
    `A browser cannot run ${language}, but the command can. Download your code, and run this in its folder:`,
  getCommand:
    "To get the command, run “npm run build” in a copy of Mazelab's source code, and then “npm install --global .” there.",
  noCode: "Paste a solution first, or try a wrong one.",
  unknownLanguage:
    "This does not look like C, C++, Python or JavaScript. Choose the language. For any other language, paste your program's output.",
  notInstalled: (command: string) =>
    `This copy of Mazelab has no compilers. Add them where it is installed, and start it again: ${command}`,
  downloadFailed:
    "The compiler could not be downloaded. Check your connection, then press Check to continue.",
  compilerHung: "The compiler did not finish.",

  fix: {
    title: "Fix",
    show: "Show a fix",
    hint: "Mazelab searches for a small edit of your code that passes every test.",
    found: "A fix was found. It is shown under your code.",
    changes: "Changed lines",
    apply: "Apply",
    notProof: "Tests can miss a bug, so read the change first.",
    applied: "The fix is in your code. Press Check to test it, or undo it in the editor.",
    failed: "The search for a fix could not finish.",
    downloadFailed: "The compiler could not be downloaded. Check your connection, then try again.",
    passesHere:
      "In this browser your program passes every test, so a fix cannot be tested here. Run “mazelab stress” with --fix.",
  },

  yourSearch: "Your search",
  replayStep: ({ action, line }: ReplayStep, item: string, isRecursion: boolean) => {
    const did =
      action === "queued"
        ? isRecursion
          ? "recurses into"
          : "pushes"
        : action === "dropped"
          ? "skips"
          : isRecursion
            ? "enters"
            : "pops";
    return line ? `Line ${line} ${did} ${item}` : `The search begins with ${item}`;
  },
  holds: (name: string, count: number) =>
    count ? `“${name}” holds ${counted(count, "item", "items")}, next to pop first` : `“${name}” is empty`,
  calls: (name: string, count: number) =>
    `Call stack of ${name}: ${counted(count, "call", "calls")}, innermost first`,
  cut: "The search is too long to record in full, so this is only the first part.",
  readAs: "Row and column variables",
  inference,
};
