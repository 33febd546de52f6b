// Adapters for the libraries that Mazelab is compared with. Each takes a map and returns `{ prepare, solve }`.
// Only `solve` is timed. It returns the measure, which must equal Mazelab's.

import { createRequire } from "node:module";
import { time } from "./measure.js";

const require = createRequire(import.meta.url);
const PathFinding = require("pathfinding");
const EasyStar = require("easystarjs");
const createPlanner = require("l1-path-finder");
const ndarray = require("ndarray");

function length(points) {
  let total = 0;
  for (let at = 1; at < points.length; at += 1)
    total += Math.hypot(points[at][0] - points[at - 1][0], points[at][1] - points[at - 1][1]);
  return total;
}

const pathFindingJs =
  (finder) =>
  ({ matrix }) => ({
    prepare: () => new PathFinding.Grid(matrix),
    solve: ({ from, to }, grid) => length(finder.findPath(...from, ...to, grid)),
  });

export const pathFindingAStar = pathFindingJs(new PathFinding.AStarFinder());

export const pathFindingJumpPoints = pathFindingJs(
  new PathFinding.JumpPointFinder({
    diagonalMovement: PathFinding.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PathFinding.Heuristic.octile,
  }),
);

export function easyStar({ matrix }) {
  const finder = new EasyStar.js();
  finder.setGrid(matrix);
  finder.setAcceptableTiles([0]);
  finder.enableSync();
  const solve = ({ from, to }) => {
    let steps;
    finder.findPath(...from, ...to, (path) => {
      steps = Math.max(0, path.length - 1);
    });
    finder.calculate();
    return steps;
  };
  return { solve };
}

export const crate =
  (measure) =>
  ({ width, moves }) => {
    const { Grid } = require("./peer/pkg/peer.js");
    const grid = new Grid(width, moves);
    return { solve: ({ from, to }) => grid[measure](from[1] * width + from[0], to[1] * width + to[0]) };
  };

const cells = ({ matrix, width, height }) => ndarray(Int8Array.from(matrix.flat()), [height, width]);
const l1Search = (planner, { from, to }) => planner.search(from[1], from[0], to[1], to[0], []);

export function l1Prepared(map) {
  const planner = createPlanner(cells(map));
  return { solve: (query) => l1Search(planner, query) };
}

export function l1Preparing(map) {
  const grid = cells(map);
  return () => time(() => createPlanner(grid));
}

export function l1Fresh(map) {
  const grid = cells(map);
  return { solve: (query) => l1Search(createPlanner(grid), query) };
}
