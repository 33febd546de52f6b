// The results of checking a program.

import type { Allowance, Hazard, Obstacle, OutputError, Stage, Usage } from "#tools";
import { causes } from "./causes.ts";
import { amount, number } from "./search.ts";

export const obstacles: Record<Obstacle, string> = {
  outside: "leaves the grid",
  wall: "runs into a wall",
  barred: "is not allowed by the rules",
  fire: "enters a cell that is no longer safe at that time",
  noFuel: "uses up the fuel",
  tooManySteps: "exceeds the limit on steps",
  tooManyTurns: "exceeds the limit on turns",
  tooManyDoors: "exceeds the limit on doors",
  tooManyWallsBroken: "breaks more walls than are allowed",
  tooManyInOneDirection: "exceeds the limit on steps in that direction",
  notAMove: "goes to a cell that is not one move away",
};

export const cellName = (at: readonly number[]) => `(${at.join(", ")})`;

/** Empty for a wrong value, because the expected and the actual output already show it. */
function outputError(found: OutputError) {
  switch (found.kind) {
    case "missing":
      return "Your program printed no answer.";
    case "unreadable":
      return "Your output is not in the format that the statement asks for.";
    case "extra":
      return "Your program printed extra output after the last answer.";
    case "wrongStart":
      return "Your path does not begin at the start.";
    case "illegalMove":
      return `Move ${found.number} of your path, from ${cellName(found.from)}, ${obstacles[found.obstacle]}.`;
    case "stopsShort":
      return `Your path ends at ${cellName(found.at)}, which is not a goal.`;
    case "overLimit":
      return "Your path exceeds a limit.";
    case "notBest":
      return `Your path has ${amount(found.measure, found.found)}, but an optimal path has ${amount(found.measure, found.best)}.`;
    case "notFirst":
      return "Your path is optimal, but it is not the lexicographically smallest optimal path.";
    case "misreported":
      return "Your path is right, but the numbers printed with it do not match it.";
    case "value":
      return "";
  }
}

export const counted = (count: number, one: string, many: string) =>
  `${number(count)} ${count === 1 ? one : many}`;

function hazard(found: Hazard) {
  switch (found.kind) {
    case "outOfBounds":
      if (!found.name)
        return `this ${found.isWrite ? "writes" : "reads"} outside an array or a block of allocated memory. Check the index and the size. A judge that uses AddressSanitizer, as LeetCode does, stops the program here.`;
      return `this ${found.isWrite ? "writes to" : "uses"} index ${found.index} of “${found.name}”, which is out of bounds (its size is ${number(found.length)}).`;
    case "missingReturn":
      return `“${found.name}” ends without returning a value. An optimizing compiler may turn that into a crash or an infinite loop. Return a value, or make the function void.`;
    case "mixedInput":
      return "this reads with both cin and C's input functions after sync_with_stdio(false), so each takes input that the other needs. Use only one of them, or remove that call.";
  }
}

function usage({ seconds, slowestSize, megabytes }: Usage, allowance: Allowance | undefined) {
  const allowed = (limit: number | undefined, unit: string) =>
    limit ? ` of the ${number(limit)} ${unit} allowed` : "";
  const inLanguage = allowance ? " for this language" : "";
  const time =
    seconds < 0.01
      ? "Each case took under 0.01 s"
      : `The slowest case (${slowestSize.join("×")}) took ${seconds.toFixed(2)} s`;
  const memory = megabytes
    ? ` The peak memory was ${number(Math.ceil(megabytes))} MB${allowed(allowance?.megabytes, "MB")}.`
    : "";
  return `${time}${allowed(allowance?.seconds, "s")}${inLanguage}.${memory}`;
}

/** Plain words for the statuses that come from the system or the browser. */
const statuses: Record<string, string> = {
  SIGSEGV: "a segmentation fault (SIGSEGV)",
  SIGBUS: "an invalid memory access (SIGBUS)",
  SIGABRT: "an abnormal stop (SIGABRT)",
  SIGFPE: "an arithmetic error, such as a division by zero (SIGFPE)",
  SIGILL: "an illegal instruction (SIGILL)",
  SIGTRAP: "an illegal instruction (SIGTRAP)",
  SIGKILL: "a forced stop (SIGKILL)",
  aborted: "an abnormal stop (abort)",
  "memory access out of bounds": "a segmentation fault (memory access out of bounds)",
};

const status = (raw: string) => statuses[raw] ?? raw;

export const checking = {
  status,
  hazard,
  usage,
  passed: (count: number, isAll: boolean, caveats: string[], seed: number | undefined) =>
    `Passed ${isAll ? "all " : ""}${counted(count, "test case", "test cases")}${seed === undefined ? "" : ` (seed ${seed})`}${caveats.length ? `, but ${caveats.join(", and ")}` : ""}`,
  caveats: {
    leftOut: (count: number) => `${number(count)} more ${count === 1 ? "was" : "were"} left out`,
    hazards: (lines: number[]) =>
      `${lines.length > 1 ? `lines ${lines.slice(0, -1).join(", ")} and ${lines.at(-1)} have` : `line ${lines[0]} has`} undefined behaviour`,
    overTime: "the program went over the judge's time limit",
    overMemory: "the program went over the judge's memory limit",
    needsWideLong: "the program needs a 64-bit “long”",
  },
  skipped: "The largest test cases were left out, because the program is slow on them.",
  overLimit: "That is over the judge's limit on this computer, so the judge may reject it.",
  debugOutput:
    "Your solution prints debug output. LeetCode ignores it, but printing takes time there, so remove it.",
  hazardPassed: "This is undefined behaviour. It did not change an answer here, but a judge may fail it.",
  rightButFails: (raw: string) => `The answer is right, but the program ends with ${status(raw)}`,
  crashesAfterAnswer: "Your program prints the right answer, and then crashes.",
  exitStatus: "A judge reports that as a runtime error. The program must exit with status 0.",
  progress: (stage: string, cases: number) => `${stage}… ${counted(cases, "test case", "test cases")} so far`,
  ...causes,
  outputError,
  stages: {
    small: "Running small tests",
    traps: "Running tests for common mistakes",
    large: "Running large tests",
    hazards: "Looking for undefined behaviour",
    gathering: "Found a failing test; running more tests",
    shrinking: "Making the failing test smaller",
    explaining: "Looking for the cause",
  } satisfies Record<Stage, string>,
  nothing: "(nothing)",
  firstWrong: (at: string, right: string, said: string) =>
    `On an optimal path, the first cell that your program gets wrong is ${at}. With that cell as the goal, the answer is “${right}”, but your program prints “${said}”.`,
  lostAt: (at: string) =>
    `A search that gives the same answers as your program misses an optimal path at ${at}.`,
  wrongFrom: (at: string) => `Your program first goes wrong at ${at}, which is outlined in red.`,
};
