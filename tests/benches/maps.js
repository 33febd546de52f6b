// The maps and queries on which Mazelab is compared with other libraries.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Maze } from "mazelab";
import { generateMaze, random } from "./measure.js";

const QUERIES = 16;

function mapOf(name, text) {
  const rows = text.trim().split(/\r?\n/).slice(4);
  const matrix = rows.map((row) => [...row].map((cell) => (".GS".includes(cell) ? 0 : 1)));
  const open = (x, y) => Number(matrix[y]?.[x] === 0);
  const moveBits = (x, y) =>
    open(x, y) * (open(x, y - 1) | (open(x + 1, y) << 1) | (open(x, y + 1) << 2) | (open(x - 1, y) << 3));
  const moves = Uint8Array.from(matrix.flatMap((row, y) => row.map((_, x) => moveBits(x, y))));
  const maze = Maze.parse(text);
  return { name, text, maze, matrix, moves, width: maze.width, height: maze.height };
}

export function randomQueries({ maze, moves, width, height }, question = {}, count = QUERIES) {
  const next = random(7);
  const point = () => [Math.floor(next() * width), Math.floor(next() * height)];
  const queries = [];
  while (queries.length < count) {
    const query = { from: point(), to: point() };
    if (
      [query.from, query.to].every(([x, y]) => moves[y * width + x]) &&
      maze.solve({ ...question, ...query }).found
    )
      queries.push(query);
  }
  return queries;
}

/** Picks queries evenly from a scenario file, which lists them from short to long. */
function scenarioQueries(text, count) {
  const lines = text.trim().split("\n").slice(1);
  return Array.from({ length: count }, (_, index) => {
    const [x1, y1, x2, y2] = lines[Math.floor(((index + 0.5) * lines.length) / count)]
      .trim()
      .split(/\s+/)
      .slice(-5)
      .map(Number);
    return { from: [x1, y1], to: [x2, y2] };
  });
}

export function loadMaps(folder, count = QUERIES) {
  const files = folder ? readdirSync(folder) : [];
  const read = (name) => readFileSync(join(folder, name), "utf8");
  const generatedMap = (generator, side, ...flags) =>
    mapOf(
      [generator, ...flags].join(" "),
      generateMaze(generator, side, "--as", "movingai", "--reshape", ...flags),
    );
  const maps = folder
    ? files.filter((name) => name.endsWith(".map")).map((name) => mapOf(name.slice(0, -4), read(name)))
    : [
        generatedMap("backtracker", 255),
        generatedMap("caves", 512),
        generatedMap("obstacles", 512, "--density", "0.1"),
        generatedMap("obstacles", 512, "--density", "0.35"),
      ];
  if (!maps.length) throw new Error(`There is no .map file in ${folder}.`);
  const scenarios = (map) => `${map.name}.map.scen`;
  return maps.map((map) => ({
    ...map,
    queries: files.includes(scenarios(map))
      ? scenarioQueries(read(scenarios(map)), count)
      : randomQueries(map, {}, count),
  }));
}

export function roomsMap(side) {
  const text = generateMaze("rooms", side, "--loops", "0.5", "--as", "json");
  const { eastEdges, southEdges } = JSON.parse(text);
  const moves = Uint8Array.from({ length: side * side }, (_, cell) => {
    const [x, y] = [cell % side, Math.floor(cell / side)];
    const edges = [
      southEdges[y - 1]?.[x],
      x + 1 < side && eastEdges[y][x],
      y + 1 < side && southEdges[y][x],
      eastEdges[y][x - 1],
    ];
    return edges.reduce(
      (moveBits, edge, direction) => moveBits | (({ ".": 1, "+": 17 }[edge] ?? 0) << direction),
      0,
    );
  });
  const map = { name: `rooms ${side}`, maze: Maze.parse(text), moves, width: side, height: side };
  return { ...map, queries: randomQueries(map) };
}

/** Builds a `json` file from rows in which each cell is `.`, `#` or a mark. */
export function markedFile(rows, others = {}) {
  const layer = (pattern) => rows.map((row) => row.replace(pattern, "."));
  return JSON.stringify({ mazelab: 2, cells: layer(/[^#]/g), marks: layer(/#/g), ...others });
}

export function scattered(side, share, character) {
  const next = random(3);
  const row = () => Array.from({ length: side }, () => (next() < share ? character : ".")).join("");
  return Array.from({ length: side }, row);
}

/** Builds a map with random blocks or rubble, and queries that have a route under the question's rules. */
export function scatteredMap(side, share, character, question) {
  const rows = scattered(side, share, character);
  const entryBits = (x, y) => ({ ".": 1, "%": 17 })[rows[y]?.[x]] ?? 0;
  const moves = Uint8Array.from({ length: side * side }, (_, cell) => {
    const [x, y] = [cell % side, Math.floor(cell / side)];
    return (
      entryBits(x, y) &&
      entryBits(x, y - 1) |
        (entryBits(x + 1, y) << 1) |
        (entryBits(x, y + 1) << 2) |
        (entryBits(x - 1, y) << 3)
    );
  });
  const map = {
    name: `${side}×${side}`,
    maze: Maze.parse(markedFile(rows)),
    moves,
    width: side,
    height: side,
  };
  return { ...map, queries: randomQueries(map, question) };
}
