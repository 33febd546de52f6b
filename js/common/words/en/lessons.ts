// What the page teaches: the algorithms, the examples and the generators.

import type { Algorithm, Generator } from "#tools";
import { page } from "./page.ts";

/** A few lines on each, and its complexity for n states. */
const algorithms: Record<Algorithm, [about: string, complexity: string]> = {
  auto: [
    "Picks the fastest algorithm that is exact for this question.",
    "O(n) for plain steps, turns or doors",
  ],
  bfs: [
    "A FIFO queue visits cells in order of steps, so the first arrival at a cell is the best one.",
    "O(n)",
  ],
  bidirectional: [
    "Breadth-first search from both ends, a level at a time, until they meet. Two small waves cover less than one large one.",
    "O(n)",
  ],
  "zero-one-bfs": [
    "A deque: a move that adds nothing goes to the front, any other to the back. For turns, a state is a cell and a heading.",
    "O(n)",
  ],
  dijkstra: [
    "A heap always gives the best state so far, which no later arrival can beat. It works for any measure.",
    "O(n log n)",
  ],
  astar: [
    "Dijkstra's algorithm plus an estimate of the distance left. Exact as long as the estimate is never too high.",
    "O(n log n)",
  ],
  "bit-astar": [
    "A* with two stacks in place of the heap, flooding 8×8 cells at a time as the bits of one word.",
    "O(n)",
  ],
  "bit-rays": ["rays on 8×8 cells at a time, as the bits of one word.", "O(n)"],
  "bit-rooms": ["rooms on 8×8 cells at a time, as the bits of one word.", "O(n)"],
  jps: [
    "Jump point search: A* that jumps along lines and queues only the cells where a side opens up after an obstacle.",
    "O(n log n)",
  ],
  rays: [
    "Each round extends whole straight lines, through cells already reached, so round k is all that k turns reach.",
    "O(n)",
  ],
  rooms: ["Fills every room that k doors reach before it opens another door, in order of steps.", "O(n)"],
  pareto: [
    "Keeps every label at a state that no other beats in all limited measures, so a longer way that saves a turn survives. Bounds found first, from the goal, steer it.",
    "O(L log L) for L labels",
  ],
  "requeue-bfs": [
    "One best turn count per cell; an equal or better arrival is queued again. Keeping the ties makes it right, and can make it explode.",
    "exponential at worst",
  ],
  "relaxing-dfs": [
    "Depth first, entering a cell again whenever it arrives with fewer doors. Right, but it may walk each room many times.",
    "O(n · doors)",
  ],
  spfa: ["Queues a state again whenever its label improves, and runs until none does.", "O(n²) at worst"],
  "bellman-ford": [
    "Each round tries every move of every state reached, until a round changes nothing.",
    "O(n²)",
  ],
  greedy: ["Always takes the cell that looks nearest the goal, whatever it took to get there.", "O(n log n)"],
  dfs: ["Follows one way until it is stuck, then backs up. It finds a route, seldom a good one.", "O(n)"],
  "mark-once": [
    "A heap by turns that marks a cell when it is first queued. A later arrival with a more useful heading is lost.",
    "O(n log n)",
  ],
  "drop-ties": [
    "Queues a cell again only on a strictly better arrival. But two arrivals with equal turns and different headings are different states.",
    "O(n · turns)",
  ],
  "bfs-counting-doors": [
    "Plain breadth-first search that counts the doors on its route. The shortest route need not have the fewest.",
    "O(n)",
  ],
  "frugal-bfs": [
    "Breadth-first search that enters a cell again whenever it arrives with fewer doors than before, so a longer way that breaks less survives.",
    "O(n · limit)",
  ],
  lines: ["A* on the ends of whole runs or rolls, with a ring of buckets for a heap.", "O(n · longest line)"],
  dial: [
    "Dijkstra's algorithm with a bucket for each value in place of the heap, where a state is just a cell.",
    "O(n · moves)",
  ],
  "key-tour": [
    "A* for a maze with locks. Its estimate is the best tour of the keys still needed, worked out first for every set of keys.",
    "O(n log n) for each set of keys that it tries",
  ],
  "one-mark": [
    "Marks a cell when it is first queued, whatever else the state holds. A later arrival with more fuel, fewer walls broken or a lower price is lost.",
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
  threeRoutes: [page.firstMaze, "The shortest, the straightest and the one with fewest doors all differ."],
  longWay: [
    "The long way saves a turn",
    "Under a turn limit, the best route reaches a cell later than it could.",
  ],
  roundTheHouse: ["Round the outside", "POJ 2049's plane is open: the far side has the only cheap way in."],
  sealed: ["Sealed in", "With no route, the shading shows all that the start can reach."],
  keys: ["Keys and locks", "The same cell is a new state with each key, so the route doubles back."],
  terrain: ["Mud and diagonals", "The cheapest route bends round costly ground."],
  markOnce: [
    "One mark per cell",
    "Marking a cell when it is first queued loses a later arrival with a more useful heading.",
  ],
  dropTies: [
    "Dropping a tie",
    "Two arrivals with equal turns may face different ways, and this search keeps only the first.",
  ],
  countingDoors: [
    "Shortest is not fewest",
    "Counting the doors on the shortest route misses a longer way round them.",
  ],
  explosion: [
    "Ties multiply",
    "Queueing a cell again on every tie is right, but the red cells show how much work it takes.",
  ],
  rubble: ["Break one wall", "One mark per cell keeps the early arrival that has already spent its hammer."],
  fuel: ["Detour for fuel", "The route crosses a cell twice, so one mark per cell loses it."],
  fire: ["A tie with the fire", "Arriving together with the fire is too late, so the near goal is lost."],
  portal: ["Step off and on again", "A portal in the way cannot be passed, only come back through."],
  arrows: ["Defy the fewest arrows", "A cell that is marked when queued may yet be reached for less."],
  runs: ["At most three straight", "How far you have come straight is part of the state."],
  roll: ["Rolling past the goal", "The ball crosses the goal at once, and has to come back to stop on it."],
  directions: ["Few steps west", "The first arrival at a cell may have spent its steps west."],
  climb: [
    "Easy down, slow up",
    "A step drops any amount and climbs one, so the way back is not the way there.",
  ],
  highest: ["The lowest pass", "The route with the lowest summit is not the one with the least sum."],
  steepest: ["The gentlest slope", "The gentlest route goes over the highest cell."],
  freeGround: ["Free ground", "With prices of 0, the distance left is no longer a safe estimate."],
  knight: ["A knight next door", "The nearest cell takes a knight four moves."],
  jumps: ["Walk free, jump at a price", "Jumping marks a cell that walking reaches for nothing."],
  corners: [
    "Squeezing through",
    "Whether a diagonal may pass between two blocks decides if there is a route.",
  ],
  floors: ["By the other floor", "Neither floor has a route, and the two together do."],
  everyGoal: ["Nearest first is not best", "To visit every goal, begin with the second nearest."],
  everyKey: ["Collect every key", "There is no goal cell: the route ends on its last key."],
  border: ["The entrance is no exit", "The start lies on the border, and does not count."],
  field: ["The farthest cell", "One search measures every cell, and the farthest is not the far corner."],
} satisfies Record<string, [title: string, lesson: string]>;

export const lessons = { algorithms, generators, examples };
