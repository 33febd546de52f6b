// Descriptions of the algorithms, the examples and the generators.

import type { Algorithm, Generator } from "#tools";
import { page } from "./page.ts";

/** A short description of each algorithm, and its complexity for n states. */
const algorithms: Record<Algorithm, [about: string, complexity: string]> = {
  auto: [
    "Picks the fastest algorithm that is exact for this question.",
    "O(n) for plain steps, turns or doors",
  ],
  bfs: [
    "A FIFO queue visits cells in order of steps, so the first path to reach a cell is a shortest one.",
    "O(n)",
  ],
  bidirectional: [
    "Breadth-first search from both ends, a level at a time, until they meet. Two small searches visit fewer cells than one large search.",
    "O(n)",
  ],
  "zero-one-bfs": [
    "Uses a deque: a move of cost 0 is pushed to the front, and a move of cost 1 to the back. For turns, a state is a cell and a heading.",
    "O(n)",
  ],
  dijkstra: [
    "Always pops the cheapest state from a heap, so that state's distance is final. It works for any measure.",
    "O(n log n)",
  ],
  astar: [
    "Dijkstra's algorithm plus an estimate of the distance left. Exact as long as the estimate is never too high.",
    "O(n log n)",
  ],
  "bit-astar": [
    "A* with two stacks instead of a heap. It fills 8×8 cells at a time, stored as a 64-bit mask.",
    "O(n)",
  ],
  "bit-rays": ["The rays algorithm on 8×8 cells at a time, stored as a 64-bit mask.", "O(n)"],
  "bit-rooms": ["The rooms algorithm on 8×8 cells at a time, stored as a 64-bit mask.", "O(n)"],
  jps: [
    "Jump point search: A* that jumps along lines and pushes only the cells just past the corner of an obstacle.",
    "O(n log n)",
  ],
  rays: [
    "Each round extends whole straight lines, even through visited cells, so round k finds every cell that needs k turns.",
    "O(n)",
  ],
  rooms: [
    "Fills every room that can be reached through k doors, in order of steps, before it opens another door.",
    "O(n)",
  ],
  pareto: [
    "For each state, keeps every label (a path's steps, turns and doors) that no other label dominates, so a longer path with fewer turns is not lost. Lower bounds computed from the goal guide the search.",
    "O(L log L) for L labels",
  ],
  "requeue-bfs": [
    "Stores the fewest turns for each cell, and pushes a cell again when it is reached with the same number or fewer. Keeping the ties makes it correct, but can make it very slow.",
    "exponential at worst",
  ],
  "relaxing-dfs": [
    "DFS that visits a cell again whenever it is reached through fewer doors. It is correct, but may visit each room many times.",
    "O(n · doors)",
  ],
  spfa: ["Pushes a state again whenever its distance improves, until the queue is empty.", "O(n²) at worst"],
  "bellman-ford": [
    "Each round relaxes every move from every state reached so far, until a round changes nothing.",
    "O(n²)",
  ],
  greedy: [
    "Always pops the cell that looks nearest to the goal, and ignores the cost of getting there.",
    "O(n log n)",
  ],
  dfs: [
    "Follows one path until it is stuck, then backtracks. It finds a route, but rarely a good one.",
    "O(n)",
  ],
  "mark-once": [
    "Uses a heap ordered by turns, and marks a cell as visited when it is first pushed. A later path that enters the cell with a better heading is lost.",
    "O(n log n)",
  ],
  "drop-ties": [
    "Pushes a cell again only when it is reached with strictly fewer turns. But two paths with equal turns and different headings are different states.",
    "O(n · turns)",
  ],
  "bfs-counting-doors": [
    "Plain breadth-first search that counts the doors on its route. The shortest route does not always have the fewest doors.",
    "O(n)",
  ],
  "frugal-bfs": [
    "Breadth-first search that visits a cell again whenever it is reached through fewer doors than before, so a longer path with fewer doors is not lost.",
    "O(n · limit)",
  ],
  lines: [
    "A* in which one move is a whole straight run or roll. It uses a bucket queue instead of a heap.",
    "O(n · longest line)",
  ],
  dial: [
    "Dijkstra's algorithm with one bucket for each distance instead of a heap. A state is just a cell.",
    "O(n · moves)",
  ],
  "key-tour": [
    "A* for a maze with locks. Its heuristic is the shortest tour of the keys still needed, precomputed for every set of keys.",
    "O(n log n) for each set of keys that it tries",
  ],
  "one-mark": [
    "Uses one visited flag per cell, set when the cell is first pushed. A later path that reaches the cell in a better state is lost.",
    "O(n log n)",
  ],
};

const generators: Record<Generator, string> = {
  backtracker: "Recursive backtracker",
  prim: "Prim",
  kruskal: "Kruskal",
  wilson: "Wilson",
  eller: "Eller",
  division: "Recursive division",
  obstacles: "Random obstacles",
  caves: "Caves",
  rooms: "Rooms and doors",
};

const examples = {
  threeRoutes: [
    page.firstMaze,
    "The routes with the fewest steps, the fewest turns and the fewest doors are all different.",
  ],
  longWay: [
    "The long way saves a turn",
    "Under a turn limit, the best route does not take the shortest path to every cell on it.",
  ],
  roundTheHouse: [
    "Round the outside",
    "In POJ 2049 you can walk around the outside, and here the best entrance is on the far side.",
  ],
  sealed: ["Sealed in", "With no route, the shading shows every cell that can be reached from the start."],
  keys: ["Keys and locks", "A state is a cell and a set of keys, so the route can visit a cell twice."],
  terrain: ["Mud and diagonals", "The cheapest route goes around costly terrain."],
  markOnce: [
    "One visited flag per cell",
    "Marking a cell as visited when it is first pushed loses a later path with a better heading.",
  ],
  dropTies: [
    "Dropping a tie",
    "Two paths can reach a cell with equal turns but different headings, and this search keeps only the first.",
  ],
  countingDoors: [
    "Shortest is not fewest",
    "Counting the doors on the shortest route misses a longer route that avoids them.",
  ],
  explosion: [
    "Ties multiply",
    "Pushing a cell again on every tie is correct, but the red cells show how much work it takes.",
  ],
  rubble: [
    "Break one wall",
    "With one visited flag per cell, the search keeps only the first path, which has already broken its one wall.",
  ],
  fuel: [
    "Detour for fuel",
    "The route crosses a cell twice, so a search with one visited flag per cell misses it.",
  ],
  fire: [
    "A tie with the fire",
    "Reaching a cell at the same time as the fire is too late, so the nearer goal cannot be used.",
  ],
  portal: [
    "Step off and on again",
    "Stepping on a portal always teleports you. To get past it, step off the other end and back on.",
  ],
  arrows: [
    "Ignore the fewest arrows",
    "A cell that is marked as visited when pushed may later be reached at a lower cost.",
  ],
  runs: [
    "At most three straight",
    "Each move is a whole run, and the next move must turn. So the heading of the last run is part of the state.",
  ],
  roll: ["Rolling past the goal", "The ball first rolls over the goal, and has to come back to stop on it."],
  directions: ["Few steps west", "The first path to reach a cell may have used up its steps west."],
  climb: [
    "Easy down, slow up",
    "A step can go down any height but up only 1, so the route back is different.",
  ],
  highest: [
    "The lowest pass",
    "The route whose highest cell is lowest is not the route with the smallest sum.",
  ],
  steepest: ["The gentlest slope", "The route with the gentlest slope goes over the highest cell."],
  freeGround: [
    "Free ground",
    "When some cells cost 0, the distance to the goal can overestimate the remaining cost.",
  ],
  knight: ["A knight next door", "A knight needs four moves to reach this neighbouring cell."],
  jumps: [
    "Walk free, jump at a price",
    "A jump marks a cell as visited, although walking reaches it at no cost.",
  ],
  corners: [
    "Squeezing through",
    "Whether a diagonal may pass between two blocks decides if there is a route.",
  ],
  floors: ["By the other floor", "Neither floor has a route alone, so the route must use both."],
  everyGoal: ["Nearest first is not best", "To visit every goal, begin with the second nearest."],
  everyKey: ["Collect every key", "There is no goal cell: the route ends on its last key."],
  border: ["The entrance is no exit", "The start is on the border, but it does not count as an exit."],
  field: [
    "The farthest cell",
    "One search finds the distance to every cell. The farthest cell is not the opposite corner.",
  ],
  islands: [
    "Counting islands",
    "The blocks are the sea. A scan starts a flood fill at each cell that has no label yet. With 8 neighbours, islands that meet at a corner become one.",
  ],
  highGround: [
    "Above the flood",
    "Only heights above 3 stay dry. Raise the water to 5, and there are more regions, not fewer.",
  ],
} satisfies Record<string, [title: string, lesson: string]>;

export const lessons = { algorithms, generators, examples };
