// Following an algorithm step by step.

import type { Algorithm } from "#tools";

const neighbours = "Neighbours are tried clockwise from north.";

export const study = {
  notSolved: "There is no search to follow yet.",
  previousEvent: "Previous event",
  nextEvent: "Next event",
  pseudocode: (algorithm: string) => `Pseudocode of ${algorithm}`,
  goalFound: "The goal is found.",
  isOver: "The search is over.",
  again: {
    sameState:
      "It is queued twice: a cell is closed only when it is taken, and the later of the two will be skipped.",
    otherState: "The cell was queued before, but with another heading or load, which is another state.",
    kept: "The cell was queued before, but not in a way that makes this arrival useless.",
  },
  orders: {
    astar: `g is the way so far, h the estimate of the rest, and f their sum. The least f goes first, and among equals the newest. ${neighbours}`,
    greedy: `h is the estimate of the way left. The least h goes first, and among equals the newest. ${neighbours}`,
    dijkstra: `The least value goes first, and among equals the oldest. ${neighbours}`,
    bfs: `The oldest goes first. ${neighbours}`,
    dfs: `The newest goes first. ${neighbours}`,
    "mark-once": "The fewest turns go first, and among equals the oldest.",
    "one-mark": "The least value goes first, and among equals the oldest.",
  } as Partial<Record<Algorithm, string>>,
  showMistake: "See a search go wrong",
  ofSecond: " (second)",
  handsOver: (algorithm: string) => `hands over to ${algorithm}`,
  counting:
    "A change of heading is one turn, and a reversal is two. A diagonal move is allowed only where both ways round its corner are free of blocks, walls, doors and locks, unless a rule says otherwise.",
};
