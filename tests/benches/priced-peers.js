// Other libraries on a map with prices and four directions. Each takes the map, in which a price of 0 is a wall, and
// returns a function that gives the cost of a trip.

import { createRequire } from "node:module";
import createGraph from "ngraph.graph";
import ngraph from "ngraph.path";

const require = createRequire(import.meta.url);
const EasyStar = require("easystarjs");
const PRICES = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const cellAt = (side, [x, y]) => y * side + x;
const costOf = (prices, cells) => cells.slice(1).reduce((sum, cell) => sum + prices[cell], 0);

/** The open neighbours to the north, east, south and west, or -1. */
function neighbours({ prices, side }, cell) {
  const x = cell % side;
  const around = [cell - side, x + 1 < side ? cell + 1 : -1, cell + side, x > 0 ? cell - 1 : -1];
  return around.map((next) => (prices[cell] && prices[next] ? next : -1));
}

function easyStar({ prices, side }) {
  const finder = new EasyStar.js();
  finder.setGrid(Array.from({ length: side }, (_, y) => [...prices.subarray(y * side, (y + 1) * side)]));
  finder.setAcceptableTiles(PRICES);
  for (const price of PRICES) finder.setTileCost(price, price);
  finder.enableSync();
  return ({ from, to }) => {
    let cells;
    finder.findPath(...from, ...to, (path) => {
      cells = path.map(({ x, y }) => y * side + x);
    });
    finder.calculate();
    return costOf(prices, cells);
  };
}

/** NBA* is the fastest of its exact searches. */
function ngraphPath(map) {
  const [{ prices, side }, graph] = [map, createGraph()];
  for (let cell = 0; cell < prices.length; cell++)
    for (const next of neighbours(map, cell)) if (next >= 0) graph.addLink(cell, next, prices[next]);
  const gap = (one, other) =>
    Math.abs((one % side) - (other % side)) + Math.abs(Math.floor(one / side) - Math.floor(other / side));
  const finder = ngraph.nba(graph, {
    oriented: true,
    distance: (_from, _to, link) => link.data,
    heuristic: (from, to) => gap(from.id, to.id),
  });
  return ({ from, to }) =>
    costOf(
      prices,
      finder
        .find(cellAt(side, from), cellAt(side, to))
        .map(({ id }) => id)
        .reverse(),
    );
}

function crate(map) {
  const { Grid } = require("./peer/pkg/peer.js");
  const moveBits = (_, cell) =>
    neighbours(map, cell).reduce((bits, next, side) => bits | (Number(next >= 0) << side), 0);
  const grid = new Grid(map.side, map.prices.map(moveBits));
  grid.set_prices(map.prices);
  return ({ from, to }) => grid.cost(cellAt(map.side, from), cellAt(map.side, to));
}

export const PRICED_PEERS = { easystarjs: easyStar, "ngraph.path": ngraphPath, "pathfinding crate": crate };
