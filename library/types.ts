// The library's types. They are a promise to programs, so they are written out and not generated.

export type Measure = "steps" | "turns" | "doors" | "cost";

export interface Question {
  /** The first is minimized, ties go to the next, and so on. The default is `["cost"]`. */
  minimize?: readonly Measure[];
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
  /** A name from docs/algorithms.md. The default, `auto`, is always exact. */
  algorithm?: string;
  heuristic?: "manhattan" | "octile" | "euclidean" | "chebyshev" | "zero";
  weight?: number;
}

export interface Route {
  steps: number;
  turns: number;
  doors: number;
  cost: number;
  /** x, y pairs from the start to the goal. */
  path: Uint32Array;
  /** Where along the path keys are picked up. */
  pickups: { step: number; keys: string }[];
}

interface Provenance {
  /** What ran. */
  algorithm: string;
  /** Whether it guarantees the best answer to the whole question. */
  exact: boolean;
}

export interface NoRoute extends Provenance {
  found: false;
  /** `budget` means that the search gave up, so a route may yet exist. */
  reason: "sealed" | "limit" | "budget";
  /** The limits that cannot be met even alone. */
  needs: { measure: Measure; needed: number; limit: number }[];
}

export type Answer = ({ found: true } & Route & Provenance) | NoRoute;

export type Tradeoffs = { found: true; complete: boolean; routes: Route[] } | NoRoute;
