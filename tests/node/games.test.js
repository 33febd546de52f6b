// The library as a game uses it.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { before, test } from "node:test";
import { expect } from "@playwright/test";
import init, { Maze, MazeError } from "mazelab";
import { HDU_INPUT, TRADEOFF_MAZE } from "./command.js";
import { solved } from "./in-thread.js";

before(() => init());

const TILES = [
  [0, 0, 5, 0],
  [0, 7, 5, 7],
  [0, 0, 0, 0],
];
const legend = { 0: "open", 7: "wall", 5: 9 };
const level = () => Maze.fromArray(TILES, { legend });

test("rows, typed arrays and a blank maze with edits make the same maze", () => {
  const blank = Maze.blank(4, 3);
  for (const [x, y] of [
    [1, 1],
    [3, 1],
  ])
    blank.setCell(x, y, { kind: "wall" });
  for (const y of [0, 1]) blank.setCell(2, y, { price: 9 });
  const cells = (maze) => TILES.map((row, y) => row.map((_, x) => maze.getCell(x, y)));
  const flat = Maze.fromArray(Uint8Array.from(TILES.flat()), { width: 4, legend });
  const typedRows = Maze.fromArray(
    TILES.map((row) => Float32Array.from(row)),
    { legend },
  );
  for (const maze of [blank, flat, typedRows]) {
    expect(cells(maze)).toEqual(cells(level()));
    expect(maze.solve({ from: [0, 0], to: [3, 0] }).cost).toBe(11);
  }
  expect(Maze.fromArray([[3]], { legend: { 3: "lock C" } }).getCell(0, 0).kind).toBe("lock C");
  blank.setCell(2, 0, { kind: "wall" });
  expect(blank.getCell(2, 0)).toEqual({ kind: "wall", price: 9 });
  blank.setCell(2, 0, { kind: "lock B", price: 0 });
  blank.setCell(3, 2, { kind: "key B" });
  expect(blank.solve({ from: [0, 0], to: [3, 0] })).toMatchObject({
    doors: 1,
    pickups: [{ step: 5, keys: "B" }],
  });
});

test("several ends, the nearest cell, fields and fewer points", () => {
  const maze = level();
  expect(
    maze.solve({
      starts: [
        [0, 0],
        [3, 2],
      ],
      goals: [
        [3, 0],
        [1, 2],
      ],
    }).path,
  ).toEqual(Uint32Array.of(3, 2, 2, 2, 1, 2));
  expect(maze.approach({ from: [0, 2], to: [3, 1] })).toMatchObject({
    found: true,
    arrived: false,
    steps: 3,
  });
  expect(maze.approach({ from: [0, 2], to: [3, 2] })).toMatchObject({ found: true, arrived: true, steps: 3 });
  const far = Maze.blank(500, 500).approach({ from: [0, 0], to: [499, 499], maxSteps: 8, diagonal: true });
  expect([...far.path.slice(-2), far.work.expanded < 1000]).toEqual([8, 8, true]);
  const { distance, direction } = maze.fieldTo({ to: [3, 0] });
  expect([...distance.slice(0, 6)]).toEqual([11, 10, 1, 0, 12, Infinity]);
  expect([...direction.slice(4, 10)]).toEqual([1, 0, 0, 0, 0, -1]);
  expect([...maze.fieldFrom({ from: [0, 0] }, 2).distance].filter(Number.isFinite)).toEqual([0, 1, 1, 2]);
  const open = Maze.blank(9, 5);
  const { path } = open.solve({ from: [0, 0], to: [8, 4], minimize: ["turns"] });
  expect([open.corners(path).length, [...open.smooth(path)]]).toEqual([6, [0, 0, 8, 4]]);
});

test("a faulty call says why and changes nothing", () => {
  const maze = level();
  for (const [call, message] of [
    [() => Maze.fromArray(TILES), "does not have tile 5, at (2, 0)"],
    [() => Maze.fromArray([[0, 0], [0]]), "Row 1 does not have 2 tiles"],
    [() => Maze.fromArray([[0, 0.5]]), "[0][1] is not a whole number"],
    [() => Maze.fromArray([0, 0, 0]), "a flat array with a whole number as { width }"],
    [() => Maze.fromArray([[0, 1]], { 0: "wall", 1: "open" }), "no option “0”"],
    [() => Maze.fromArray([[0x80000001]]), "flip flags"],
    [() => Maze.fromArray([[0]], { legend: { 0: -1.5 } }), "from 0 to 1,000,000"],
    [() => Maze.fromArray([0, 0, 0], { width: 2 }), "3 tiles do not fill rows of 2"],
    [() => Maze.blank(5000, 1), "from 1 to 4096"],
    [() => maze.getCell(4, 0), "“x” must be a whole number from 0 to 3"],
    [() => maze.setCell(0, 0, { kind: "lava" }), "Unknown cell type “lava”"],
    [() => maze.setCell(0, 0, { kind: "wall", price: -1 }), "“price” must be"],
    [() => maze.setCell(0, 0, { cost: 2 }), "cost"],
    [() => maze.setCell(0, 0, { kind: "arrow west, arrow north" }), "both “arrow west” and “arrow north”"],
    [() => maze.setCell(0, 0), "“cell” must be an object"],
    [() => maze.setBlocked(0, 0), "“blocked” must be true or false"],
    [() => maze.setBlocked(0, 0, "false"), "“blocked” must be true or false"],
    [() => Maze.parse(), "“text” must be"],
    [
      () => Maze.parse("SG", { fromat: "grid" }),
      "no option “fromat”. The options are format, legend, and layer",
    ],
    [() => Maze.parseAll("SG", "grid"), "“options” must be an object"],
    [() => Maze.parse("SG", { legend: new Map([["S", "wall"]]) }), "“legend” must be an object"],
    [() => maze.solve(new Map()), "“question” must be an object"],
    [() => maze.solve({ from: [0, 0, 1], to: [1, 0] }), "“from” must be [x, y]"],
    [() => maze.solve({ from: [0, 0], goals: [] }), "goal"],
    [() => maze.fieldTo({ to: [0, 0], minimize: ["turns"] }), "Distance maps do not support turns"],
    [() => maze.smooth([0, 0, 9, 9]), "inside the maze"],
  ]) {
    expect(call).toThrow(MazeError);
    expect(call).toThrow(message);
  }
  expect(maze.getCell(0, 0)).toEqual({ kind: "open", price: 1 });
});

test("a question that crosses as numbers gets the answer that the command prints", () => {
  for (const text of [TRADEOFF_MAZE, HDU_INPUT, "S#G", "S.3\n.9G"]) {
    for (const [question, flags] of [
      [{}, ""],
      [{ diagonal: true }, "--diagonal"],
      [{ minimize: ["doors"], to: [0, 0], from: undefined }, "--minimize doors --to 0,0"],
    ]) {
      const [{ path, ...answer }, [printed]] = [Maze.parse(text).solve(question), solved(flags, text)];
      expect({ ...answer, path: path && [...path] }).toEqual({ ...printed, path: printed.path?.flat() });
      expect(answer.work.expanded).toBeGreaterThan(0);
    }
  }
});

test("a prepared maze is used until its next edit", () => {
  const maze = Maze.fromArray(TILES.map((row) => row.map((tile) => Number(tile === 7))));
  const ask = (diagonal) => maze.solve({ from: [0, 2], to: [3, 0], diagonal });
  const before = [false, true].map((diagonal) => ask(diagonal).cost);
  expect([maze.prepare(), maze.prepare({ diagonal: true })]).toEqual([true, true]);
  expect([false, true].map(ask)).toMatchObject(before.map((cost) => ({ cost, algorithm: "subgoals" })));
  maze.setBlocked(2, 0, true);
  expect(ask(false)).toMatchObject({ reason: "sealed", algorithm: "astar" });
  const priced = level();
  expect(priced.prepare({ diagonal: true })).toBe(true);
  priced.setCell(0, 0, { kind: "lock A" });
  expect(priced.prepare({ diagonal: true })).toBe(false);
});

test("the hard questions are answered within their budgets", () => {
  const hard = (name) => Maze.parse(readFileSync(`tests/cases/hard/${name}.json`, "utf8"));
  expect(hard("keys-100-10").solve({ minimize: ["turns"] }).turns).toBe(10);
  expect(hard("terrain-200").solve({ maxTurns: 97 }).cost).toBe(1178);
  const maze = hard("doors-316");
  const { complete, routes } = maze.tradeoffs();
  expect([complete, routes.length]).toEqual([true, 142]);
  for (const { steps, turns, doors } of [routes[30], routes[100]]) {
    const within = { minimize: ["steps", "turns", "doors"], maxTurns: turns, maxDoors: doors };
    expect(maze.solve(within)).toMatchObject({ steps, turns, doors });
  }
});

test("the example game can be won and lost", () => {
  const play = (input) =>
    spawnSync(process.execPath, ["docs/examples/chase.js"], { input, encoding: "utf8" }).stdout;
  expect(play(" ".repeat(99))).toMatch(/Caught.\n$/);
  expect(play(`ddddx${"d".repeat(15)}xddddssxgggg`)).toMatch(/You are out.\n$/);
});

test("a distance map can be written into an earlier one, also under a table of moves", () => {
  const maze = Maze.blank(40, 30);
  const first = maze.fieldFrom({ from: [3, 3] }, 4);
  for (const question of [{ from: [30, 20] }, { from: [39, 0], moves: "knight" }]) {
    expect(maze.fieldFrom(question, 2, first)).toBe(first);
    expect(first).toEqual(maze.fieldFrom(question, 2));
  }
  // From a corner, a knight reaches 2 cells in one move, and 9 more in two.
  expect(first.distance.filter(Number.isFinite)).toHaveLength(12);
  expect([...first.direction.subarray(2 * 77, 2 * 78)]).toEqual([2, -1]);
  for (const into of [{}, Maze.blank(2, 2).fieldFrom({ from: [0, 0] })])
    expect(() => maze.fieldFrom({ from: [0, 0] }, 1, into)).toThrow(/must be an earlier result/);
});

test("the objects, solid tiles and chunks of a Tiled map are the same in XML and in JSON", () => {
  const triangle = [
    [0, 0],
    [40, 0],
    [0, 40],
  ];
  const objects = [
    // Turned upright, it covers the last column's two top cells.
    { x: 80, y: 0, width: 32, height: 16, rotation: 90 },
    // It is too thin to cover the centre of a cell.
    { x: 16, y: 48, width: 32, height: 2 },
    { x: 0, y: 0, polygon: triangle.map(([x, y]) => ({ x, y })) },
  ];
  const attributes = (fields) =>
    Object.entries(fields)
      .map(([name, value]) => `${name}="${value}"`)
      .join(" ");
  const head = { orientation: "orthogonal", tilewidth: 16, tileheight: 16 };
  const chunk = { x: -1, y: 0, width: 6, height: 4 };
  const data = Array(24).fill(5).with(23, 6);
  const json = {
    ...head,
    tilesets: [{ firstgid: 5, tiles: [{ id: 1, properties: [{ name: "collides", value: true }] }] }],
    layers: [
      { name: "Ground", chunks: [{ ...chunk, data }] },
      { name: "Collision", objects },
    ],
  };
  const asXml = ({ polygon, ...fields }) =>
    `<object ${attributes(fields)}>${polygon ? `<polygon points="${triangle.join(" ")}"/>` : ""}</object>`;
  const xml = `<?xml version="1.0"?><map ${attributes(head)} infinite="1">
    <tileset firstgid="5"><tile id="1"><properties><property name="collides" value="true"/></properties></tile></tileset>
    <layer name="Ground"><data encoding="csv"><chunk ${attributes(chunk)}>${data}</chunk></data></layer>
    <objectgroup name="Collision">${objects.map(asXml).join("")}</objectgroup></map>`;
  for (const text of [JSON.stringify(json), xml]) {
    const maze = Maze.parse(text);
    const row = (y) =>
      [0, 1, 2, 3, 4, 5].map((x) => (maze.getCell(x, y).kind === "wall" ? "#" : ".")).join("");
    expect([0, 1, 2, 3].map(row)).toEqual([".##..#", ".#...#", "......", "..##.#"]);
  }
});
