// The labels of the panels and dialogs that open later.

import type { Measure, StateView, StepView, Why } from "#tools";
import { directions } from "./search.ts";

const reasons: Record<Why, string> = {
  marked: "already visited",
  worse: "a better path to it is known",
  tied: "an equally good path to it is known",
  dominated: "another path to it is at least as good in every measure",
  overLimit: "it cannot finish within the limits",
  superseded: "a better path to it was found later",
  lineDone: "its lines were already extended",
};

export const panels = {
  closeLesson: "Hide the lesson",
  download: "Download",
  untitled: "Untitled maze",
  pastedMaze: "Pasted maze",

  cellKind: "Kind of cell",

  judgePrints: "Output",
  yourOutput: "Your output",
  offGrid: (place: string) => `Nemo is off the grid, at ${place}. The hollow marker represents him.`,
  startsOutside: "The judge always starts outside, at (0, 0), so its answer may differ from this one.",
  crossesAxes:
    "The statement only has walls from 1 to 199, so a correct program may give another answer here. The rescuer may start in any cell next to (0, 0).",
  copyJudgeInput: "Copy as judge input",

  addRule: "Add a rule",
  chooseRule: "Choose…",
  removeRule: (name: string) => `Remove ${name}`,
  leastOf: (name: string) => `${name}: minimum`,
  mostOf: (name: string) => `${name}: maximum`,
  jumpTable: "Jumps as dx,dy,price, with spaces between",
  limits: { steps: "Max steps", turns: "Max turns", doors: "Max doors" },
  order: ["Minimize", "Second", "Third", "Fourth", "Fifth", "Sixth"],
  none: "None",
  heading: "Starting heading",
  anyHeading: "Any",

  tradeoffsAbout:
    "The Pareto-optimal routes: no other route is better in one of steps, turns and doors without being worse in another. The number in a dot is the route's doors.",
  tradeoffsIncomplete:
    "Incomplete: the search exceeded its budget. The routes shown are correct, but there may be more.",
  tradeoffsUnsolved: "Press Solve to list the trade-offs.",
  tradeoffsNone: "There is no route within the limits.",
  versusShortest: "Compared with the shortest",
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
  tightest: (name: string | undefined) => (name ? `${name} (tightest exact)` : "Tightest exact"),
  weight: "Weight",
  showFailure: "Show a maze where it fails",
  comparison: "Side by side with",
  compareAll: "Compare all",
  result: "Result",
  time: "Time",

  inspectHint: "Step through the timeline, and point at or tap a cell for its labels.",
  notStarted: "The search has not started.",
  expanded: "Expanded",
  revisits: "Re-visits",
  largestQueue: "Largest queue",
  queueFront: (waiting: string) => `Front of the queue (${waiting} waiting)`,
  notReached: (place: string) => `The search has no label at ${place} at this step.`,
  labelsAt: (place: string) => `Labels at ${place}`,
  heat: "Show re-visits as heat",

  width: "Width",
  height: "Height",
  resize: "Resize",
  endsMoved: "The start or the goal was outside the new size, so it has been moved inside.",
  clear: "Clear",

  aims: {
    steps: "fewest steps",
    turns: "fewest turns",
    doors: "fewest doors",
    cost: "least cost",
    highest: "lowest peak",
    steepest: "gentlest slope",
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
  walkHopeless: "The goal cannot be reached from here under the rules. Take some moves back.",
  walkNoRoute: "This maze has no route under these rules.",
  walkDry: "Any move from here would empty the tank. Take some moves back.",
  walkBest: "You made it, and no route is better.",
  walkBehind: (yours: string, best: string) => `You made it with ${yours}, but the best route has ${best}.`,
  walkOverLimit: "You reached the goal, but exceeded a limit.",
  walkImpossible: "You reached the goal but exceeded a limit. No route can meet that limit.",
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
  fromSample: "Another problem, from its sample",

  shortcuts: {
    arrows: "Move the cursor on the canvas",
    space: "Use the tool at the cursor, or on the side it faces",
    shiftArrows: "Draw on that side, or draw while moving",
    enter: "Solve",
    presets: "Shortest, fewest turns, fewest doors",
    undo: "Undo and redo",
    escape: "Cancel a stroke",
    straight: "Draw straight",
    erase: "Erase",
    pan: "Pan",
    zoom: "Zoom and fit",
    play: "Play; one expansion back or forward",
    events: "One event back or forward",
    walkDiagonally: "Walking: go diagonally",
    walkFloors: "Walking: change floor",
    walkHelp: "Walking: hint, take back",
    help: "This list",
  },
  gestures: { shiftDrag: "Shift + drag", rightDrag: "Right button", spaceDrag: "Space + drag" },

  searchState: (place: string, { heading, keys }: StateView, value: string) =>
    `${place}${heading ? ` heading ${directions[heading]}` : ""}${keys ? ` with ${keys}` : ""}, ${value}`.replace(
      /^,? /,
      "",
    ),
  act: (state: string, { action, why }: StepView) =>
    `${state}: ${
      {
        queued: "pushed",
        passed: "reached on the way",
        expanded: "popped",
        dropped: `dropped, ${reasons[why]}`,
        skipped: `skipped, ${reasons[why]}`,
      }[action]
    }`,
};
