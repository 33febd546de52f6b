// Labels and messages for following an algorithm step by step.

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
      "This state is in the queue twice, because a state is closed only when it is popped. The copy that is popped second will be skipped.",
    meets: "The search from the other end has already reached this cell, so the two searches meet here.",
    otherState: "This cell was pushed before, but as a different state.",
    kept: "This cell was pushed before, but the new path may still lead to a better answer.",
  },
  orders: {
    astar: `g is the cost so far, h is the estimated cost to the goal, and f = g + h. The smallest f is popped first, and ties go to the newest. ${neighbours}`,
    greedy: `h is the estimated cost to the goal. The smallest h is popped first, and ties go to the newest. ${neighbours}`,
    dijkstra: `The smallest distance is popped first, and ties go to the oldest. ${neighbours}`,
    bfs: `The oldest state is popped first. ${neighbours}`,
    dfs: `The newest state is popped first. ${neighbours}`,
    "mark-once": "The state with the fewest turns is popped first, and ties go to the oldest.",
    "one-mark": "The smallest distance is popped first, and ties go to the oldest.",
  } as Partial<Record<Algorithm, string>>,
  showMistake: "See a search go wrong",
  ofSecond: " (second)",
  handsOver: (algorithm: string) => `switches to ${algorithm}`,
  counting:
    "A change of heading is one turn, and a reversal is two. A diagonal move is allowed only where both sides of the corner are free of blocks, walls, doors and locks, unless a rule says otherwise.",
};
