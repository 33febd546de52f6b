// Labels and messages for generated puzzles, printed worksheets and animations.

import type { Rule } from "#tools";

export const sheets = {
  puzzle: "Puzzle",
  anyPuzzle: "Any maze",
  puzzles: {
    needsTurns: "Needs an exact number of turns",
    turns: "The shortest route does not have the fewest turns",
    doors: "The shortest route does not have the fewest doors",
  },
  exactTurns: "Turns needed",
  mazes: "What to print",
  thisMaze: "This maze",
  newMazes: "New mazes, all different",
  howMany: "How many",
  perPage: "On each page",
  withKey: "With an answer key, on its own page",
  others: "Other mazes",
  printNow: "Print…",
  nameLine: "Name:",
  goals: {
    any: "Go from S to G.",
    every: "Start at S and visit every G.",
    keys: "Start at S and collect every key.",
    border: "Go from S to any cell on the border.",
    "other-border": "Go from S to another cell on the border.",
    none: "Find the cell that is farthest from S, and draw the best route to it. If several cells tie, take the first in reading order.",
  },
  doorsAre: "A hollow bar is a door.",
  keysAre: "A letter in a circle is a key. The same letter in a square is its lock.",
  pricesAre: "A number is the cost of entering its cell.",
  marksAre: {
    floors: "1F is the first floor, and 2F the second.",
    rubble: "% is rubble.",
    fire: "* is fire.",
    fuel: "+ fills the tank.",
    portals: "Two squares with the same letter are a portal.",
  } as Partial<Record<Rule, string>>,
  keyHeading: (title: string) => (title ? `Answer key: ${title}` : "Answer key"),
  animation: "The search, animated (GIF)",
  animationAbout: "It has the page's theme, and the cells' numbers if Inspect is open.",
};
