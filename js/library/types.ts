// The library's types. They are a promise to programs, so they are written out and not generated.

export type Measure = "steps" | "turns" | "doors" | "cost";

export interface ParseOptions {
  /** A format's or a problem's name, or the text of a problem's file. */
  format?: string;
  /** What symbols mean, as in `{ "%": "wall", P: "start", "~": 5 }`. Any others are worked out. */
  legend?: Readonly<Record<string, string | number>>;
  /** Of a Tiled map. */
  layer?: string;
}

export type Tiles = ArrayLike<number> | readonly ArrayLike<number>[];

export interface ArrayOptions {
  /** Of a flat array. */
  width?: number;
  /** Every tile's meaning or price, as in `{ 0: "open", 7: "wall", "8-12": 5 }`. Without it 0 is open and 1 a wall. */
  legend?: Readonly<Record<string, string | number>>;
}

export interface Cell {
  /**
   * `open`, `wall`, `rubble`, `fire`, `refill`, `arrow north` and the like, or `key A`, `lock A` or `portal A` with any
   * letter. Several things in one cell are parted by commas.
   */
  kind: string;
  /** What entering it costs, from 0 to 1,000,000. A wall keeps its price for when it is opened. */
  price: number;
}

/** Both lists are in reading order, so a cell's place is `y * width + x`. */
export interface Distances {
  /** `Infinity` where there is no route within the bound. */
  distance: Float64Array;
  /** Two for each cell: the step right and down toward the nearest end. Both are 0 on an end, and with no route. */
  direction: Int8Array;
}

export interface Question {
  /** The first is minimized, ties go to the next, and so on. The default is `["cost"]`. */
  minimize?: readonly (Measure | "highest" | "steepest")[];
  /** Limits are inclusive. */
  maxSteps?: number;
  maxTurns?: number;
  maxDoors?: number;
  heading?: "north" | "east" | "south" | "west";
  diagonal?: boolean;
  turnCost?: number;
  doorCost?: number;
  /** x runs right and y down, both from 0. Replaces the maze's starts. */
  from?: readonly [x: number, y: number];
  /** Replaces the maze's goals. */
  to?: readonly [x: number, y: number];
  /** Several of each, in place of the maze's. A route runs from any start to any goal. */
  starts?: readonly (readonly [x: number, y: number])[];
  goals?: readonly (readonly [x: number, y: number])[];
  /** A name from docs/algorithms.md. The default, `auto`, is always exact. */
  algorithm?: string;
  heuristic?: "manhattan" | "octile" | "euclidean" | "chebyshev" | "zero";
  weight?: number;
  /** docs/rules.md gives the meanings of these. A jump's price is 1 if it is left out. */
  moves?: "four" | "eight" | "knight" | readonly (readonly [dx: number, dy: number, price?: number])[];
  corners?: "none" | "one" | "any";
  numbers?: "prices" | "heights";
  arrows?: "one-way" | "doors";
  climb?: number;
  goal?: "any" | "every" | "keys" | "border" | "other-border" | "none";
  runs?: readonly [least: number, most?: number];
  roll?: "stop" | "pass";
  fuel?: number;
  maxNorth?: number;
  maxEast?: number;
  maxSouth?: number;
  maxWest?: number;
}

export interface Route {
  steps: number;
  turns: number;
  doors: number;
  cost: number;
  /** These two only when numbers are heights. */
  highest?: number;
  steepest?: number;
  /** x, y pairs from the start to the goal. A portal's two cells are both in it. */
  path: Uint32Array;
  /** Where along the path keys are picked up. */
  pickups: { step: number; keys: string }[];
}

/** What an answer took, over all its searches. The floods that work out lower bounds are left out. */
interface Work {
  searches: number;
  /** States put in a queue. */
  queued: number;
  /** States whose moves were tried. */
  expanded: number;
}

interface Provenance {
  /** What ran. */
  algorithm: string;
  /** Whether it guarantees the best answer to the whole question. */
  exact: boolean;
  work: Work;
}

export interface NoRoute extends Provenance {
  found: false;
  /** `budget` means that the search gave up, so a route may yet exist. */
  reason: "sealed" | "limit" | "budget";
  /** The limits on steps, turns and doors that cannot be met even alone. */
  needs: { measure: Measure; needed: number; limit: number }[];
  /** The same for limits in one direction, if there are any. */
  directionNeeds?: { measure: "north" | "east" | "south" | "west"; needed: number; limit: number }[];
}

/** With `goal: "none"`. The route is then the one to the farthest cell. */
interface Field {
  /** The first measure at every cell, in reading order. It is `Infinity` where no route ends. */
  field: Float64Array;
  reached: number;
  farthest: [x: number, y: number];
}

export type Answer = ({ found: true } & Route & Provenance & Partial<Field>) | NoRoute;

export type Tradeoffs = { found: true; complete: boolean; routes: Route[]; work: Work } | NoRoute;
