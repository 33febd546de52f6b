// The library's public types. They must stay stable, so they are written by hand and not generated.

/** A number that describes a route. */
export type Measure = "steps" | "turns" | "doors" | "cost";

export interface ParseOptions {
  /** A format's or a problem's name, or the text of a problem's file. */
  format?: string;
  /** What symbols mean, as in `{ "%": "wall", P: "start", "~": 5 }`. The other symbols are guessed. */
  legend?: Readonly<Record<string, string | number>>;
  /** The layer to read from a map made with the Tiled editor. */
  layer?: string;
}

export type Tiles = ArrayLike<number> | readonly ArrayLike<number>[];

export interface ArrayOptions {
  /** Required for a flat array. */
  width?: number;
  /** Every tile's meaning or price, as in `{ 0: "open", 7: "wall", "8-12": 5 }`. Without it 0 is open and 1 a wall. */
  legend?: Readonly<Record<string, string | number>>;
}

export interface Cell {
  /**
   * `open`, `wall`, `rubble`, `fire`, `refill`, `arrow north` and the like, or `key A`, `lock A` or `portal A` with any
   * letter. Several things in one cell are separated by commas.
   */
  kind: string;
  /** What entering it costs, from 0 to 1,000,000. It may have a fraction, such as 0.5. A wall keeps its price for when it is opened. */
  price: number;
}

/** A distance map. Both arrays are in row-major order, so a cell's index is `y * width + x`. */
export interface Distances {
  /** `Infinity` where there is no route within the bound. */
  distance: Float64Array;
  /**
   * Two values per cell: dx and dy of the step toward the nearest end. Both are 0 on an end or with no route.
   */
  direction: Int8Array;
}

/** Which cells belong to a region, and which neighbours join. A cell's number is its price. */
export interface RegionRules {
  /** Gives a cell 8 neighbours instead of 4. Diagonal neighbours join even between two blocked cells. */
  diagonal?: boolean;
  /** `open`, the default, joins all open neighbours. `equal` joins only those whose numbers are equal. */
  join?: "open" | "equal";
  /** Only cells whose number is strictly above and below these count. */
  above?: number;
  below?: number;
  /** Finds the regions in which a square unit of this side can move. */
  unitSize?: number;
}

/**
 * Connected regions, numbered from 1 in the row-major order of their first cells. Region `n` is described at
 * index `n - 1` of `sizes` and `touchesBorder`.
 */
export interface Regions {
  count: number;
  /** The size of the largest region, or 0 if there is none. */
  largest: number;
  /** How many regions touch the border. */
  countOnBorder: number;
  /** The number of cells in each region. */
  sizes: Uint32Array;
  /** The first cell of each region, as x, y pairs. */
  firsts: Uint32Array;
  /** 1 for each region that has a cell on the border, and otherwise 0. */
  touchesBorder: Uint8Array;
  /** The number of each cell's region, at index `y * width + x`. It is 0 for a cell that is in no region. */
  labels: Uint32Array;
}

/** `odd-r` shifts the odd rows to the right by half a cell, and `odd-q` shifts the odd columns down. */
export type Hexagons = "hex-axial" | "hex-odd-r" | "hex-even-r" | "hex-odd-q" | "hex-even-q";

/** What to find in a maze: the measures to minimize, the limits and the rules. */
export interface Question {
  /** The first is minimized, ties go to the next, and so on. The default is `["cost"]`. */
  minimize?: readonly (Measure | "highest" | "steepest")[];
  /** Limits are inclusive. */
  maxSteps?: number;
  maxTurns?: number;
  maxDoors?: number;
  /** The direction that the route faces at its start. Without one, the first move is not a turn. */
  heading?: "north" | "east" | "south" | "west";
  diagonal?: boolean;
  /** What a diagonal step costs in place of √2, from 1 to 1,000. It turns diagonal moves on. */
  diagonalCost?: number;
  turnCost?: number;
  doorCost?: number;
  /** The side of a square unit, from 1 to 32 cells. Every position is then that of its top left cell. */
  unitSize?: number;
  /** Treats the cells under the unit at these ends as open, for when a unit stands there. */
  allowBlocked?: "none" | "start" | "goal" | "both";
  /** x runs right and y down, both from 0. Replaces the maze's starts. */
  from?: readonly [x: number, y: number];
  /** Replaces the maze's goals. */
  to?: readonly [x: number, y: number];
  /** These replace the maze's starts and goals. A route runs from any start to any goal. */
  starts?: readonly (readonly [x: number, y: number])[];
  goals?: readonly (readonly [x: number, y: number])[];
  /** A name from docs/algorithms.md. The default, `auto`, is always exact. */
  algorithm?: string;
  heuristic?: "manhattan" | "octile" | "euclidean" | "chebyshev" | "zero";
  weight?: number;
  /** docs/rules.md explains this field and the rest. A jump's price is 1 if it is left out. */
  moves?:
    | "four"
    | "eight"
    | "knight"
    | Hexagons
    | readonly (readonly [dx: number, dy: number, price?: number])[];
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
  /** These two are present only when the numbers in cells are heights. */
  highest?: number;
  steepest?: number;
  /** x, y pairs from the start to the goal. A portal's two cells are both in it. */
  path: Uint32Array;
  /** Where keys are picked up. `step` is the index of a cell in the path, and `keys` has a letter for each key. */
  pickups: { step: number; keys: string }[];
}

/** The work done by all the searches for one answer, not counting those that compute lower bounds. */
interface Work {
  searches: number;
  /** States put in a queue. */
  queued: number;
  /** States whose moves were tried. */
  expanded: number;
}

interface SearchInfo {
  /** The algorithm that ran. */
  algorithm: string;
  /** Whether it guarantees the best answer to the whole question. */
  exact: boolean;
  work: Work;
}

export interface NoRoute extends SearchInfo {
  found: false;
  /**
   * `sealed` means that no route exists, and `limit` that none is within the limits. `budget` means that the
   * search gave up, so a route may still exist.
   */
  reason: "sealed" | "limit" | "budget";
  /** The limits on steps, turns and doors that cannot be met even without the other limits. */
  needs: { measure: Measure; needed: number; limit: number }[];
  /** The same for limits in one direction, if there are any. */
  directionNeeds?: { measure: "north" | "east" | "south" | "west"; needed: number; limit: number }[];
}

/** Present with `goal: "none"`. The route then leads to the farthest cell. */
interface DistanceMap {
  /** The first measure for every cell, in row-major order. It is `Infinity` for unreachable cells. */
  field: Float64Array;
  reached: number;
  farthest: [x: number, y: number];
}

export type Answer = ({ found: true } & Route & SearchInfo & Partial<DistanceMap>) | NoRoute;

/** `complete` is false if the search gave up before it had found every route. */
export type Tradeoffs = { found: true; complete: boolean; routes: Route[]; work: Work } | NoRoute;
