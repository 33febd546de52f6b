// The labels of the panels and dialogs that open later.

import type { Act, ArrivalView, Measure, Why } from "#tools";
import { directions } from "./search.ts";

const reasons: Record<Why, string> = {
  marked: "already marked",
  worse: "a better arrival is known",
  tied: "an equal arrival is known",
  dominated: "another arrival is as good in every way",
  overLimit: "it cannot finish within the limits",
  superseded: "a better arrival has replaced it",
  lineDone: "its lines are extended already",
};

export const panels = {
  closeLesson: "Hide the lesson",
  download: "Download",
  untitled: "Untitled maze",
  pastedMaze: "Pasted maze",

  cellKind: "Kind of cell",

  judgePrints: "Output",
  yourOutput: "Your program printed",
  offGrid: (place: string) => `Nemo is off the grid, at ${place}. The hollow marker stands in for him.`,
  startsOutside: "The judge always starts outside, at (0, 0), so its answer may differ from this one.",
  crossesAxes:
    "The statement keeps walls from 1 to 199, so a right program may differ here. The rescuer may set off into any cell round (0, 0).",
  copyJudgeInput: "Copy as judge input",

  addRule: "Add a rule",
  chooseRule: "Choose…",
  removeRule: (name: string) => `Remove ${name}`,
  leastOf: (name: string) => `${name}: least`,
  mostOf: (name: string) => `${name}: most`,
  jumpTable: "Jumps as dx,dy,price, with spaces between",
  limits: { steps: "Max steps", turns: "Max turns", doors: "Max doors" },
  order: ["Minimize", "Second", "Third", "Fourth", "Fifth", "Sixth"],
  none: "None",
  heading: "Starting heading",
  anyHeading: "Any",

  tradeoffsAbout:
    "Every route that no other beats in steps, turns and doors at once. The number in a dot is its doors.",
  tradeoffsIncomplete: "Incomplete: the search ran past its budget. The routes shown are proven.",
  tradeoffsNone: "There is no route within the limits.",
  versusShortest: "Against the shortest",
  shortestRoute: "shortest",

  fitting: "For this question",
  notFitting: "Not for this question",
  heuristic: "Heuristic",
  heuristics: {
    manhattan: "Manhattan",
    octile: "Octile",
    euclidean: "Euclidean",
    chebyshev: "Chebyshev",
    zero: "Zero",
  },
  tightest: "Tightest exact",
  weight: "Weight",
  showFailure: "Show a maze where it fails",
  rival: "Side by side with",
  compareAll: "Compare all",
  result: "Result",
  time: "Time",

  inspectHint: "Step through the timeline, and point at or tap a cell for its labels.",
  notStarted: "The search has not started.",
  expanded: "Expanded",
  revisits: "Re-visits",
  largestQueue: "Largest queue",
  queueFront: (waiting: string) => `Front of the queue (${waiting} waiting)`,
  labelsAt: (place: string) => `Labels at ${place}`,
  heat: "Show re-visits as heat",

  width: "Width",
  height: "Height",
  resize: "Resize",
  clear: "Clear",

  aims: {
    steps: "fewest steps",
    turns: "fewest turns",
    doors: "fewest doors",
    cost: "least cost",
    highest: "lowest peak",
    steepest: "gentlest steepest step",
  } as Partial<Record<Measure, string>>,
  walkTask: (aims: unknown[]) => `Aim for the ${aims.join(", then the ")}.`,
  movesNow: "Moves from here",
  floorBefore: "Floor before",
  floorAfter: "Next floor",
  takeBack: "Take back",
  hint: "Hint",
  restart: "Restart",
  stopWalking: "Stop walking",
  usedOf: (used: string, limit: string) => `${used} of ${limit}`,
  hintIs: (move: string) => `Hint: ${move} to the marked cell.`,
  hintsUsed: (count: number) => `Hints used: ${count}.`,
  walkShut: "The rules allow no move that way.",
  walkStuck: "There is no move from here. Take one back.",
  walkHopeless: "No route from here keeps to the rules. Take some moves back.",
  walkNoRoute: "This maze has no route under these rules.",
  walkDry: "The tank would be empty on arriving anywhere. Take some moves back.",
  walkBest: "You made it, and no route is better.",
  walkBehind: (yours: string, best: string) => `You made it with ${yours}, where ${best} will do.`,
  walkOverLimit: "You got there, but past a limit.",
  walkImpossible: "You got there past a limit, which no route can keep.",
  bestRoute: (measures: string) => `The best, in blue: ${measures}`,

  readAs: (format: string) => `Read as ${format}`,

  exampleGroups: { searches: "Searches", rules: "Rules and their traps" },

  blank: "Blank",
  blankAbout: "An empty grid",
  generate: "Generate",
  generator: "Generator",
  seed: "Seed",
  random: "Random",
  loops: "Loops",
  doorDensity: "Door density",
  density: "Blocked cells",

  format: "Format",
  picture: "Maze from a picture",
  preview: "Preview",

  exportGroups: { mazes: "Maze", judges: "Judge input", route: "Route", pictures: "Picture" },
  exportNames: { coordinates: "Coordinates", lrud: "LRUD" },
  withSolution: "With the solution",
  pictureTitle: "Title",
  allCases: (count: number) => `All ${count} cases`,
  holdsOneCase: (number: number, count: number) =>
    `This format holds one maze, so only case ${number} is written. json holds all ${count}.`,

  recentEmpty: "Mazes appear here as you edit them.",
  licences: "Licences of Mazelab and of the work that it includes",
  name: "Name",
  delete: "Delete",
  restore: "Restore",
  deletedFor: (days: number) => `Deleted. It can be restored for ${days} days.`,
  deletedMazes: (count: number) => `Deleted (${count})`,
  notSaved: "Not saved",
  reallyDelete: "Delete for good",

  problem: "Your own problem",

  shortcuts: {
    arrows: "Move the cursor on the canvas",
    space: "Use the tool at the cursor, or on the side it faces",
    shiftArrows: "Draw on that side, or draw while moving",
    enter: "Solve",
    presets: "Shortest, fewest turns, fewest doors",
    undo: "Undo and redo",
    escape: "Abandon a stroke",
    straight: "Draw straight",
    erase: "Erase",
    pan: "Pan",
    zoom: "Zoom and fit",
    play: "Play; one expansion back or on",
    events: "One single event back or on",
    walkDiagonally: "Walking: go diagonally",
    walkFloors: "Walking: change floor",
    walkHelp: "Walking: hint, take back",
    help: "This list",
  },
  gestures: { shiftDrag: "Shift + drag", rightDrag: "Right button", spaceDrag: "Space + drag" },

  arrival: (place: string, { heading, keys }: ArrivalView, value: string) =>
    `${place}${heading ? ` heading ${directions[heading]}` : ""}${keys ? ` with ${keys}` : ""}, ${value}`.replace(
      /^,? /,
      "",
    ),
  act: (arrival: string, { action, why }: Act) =>
    `${arrival}: ${
      {
        queued: "queued",
        passed: "reached on the way",
        expanded: "taken from the queue",
        dropped: `dropped, ${reasons[why]}`,
        skipped: `skipped, ${reasons[why]}`,
      }[action]
    }`,
};
