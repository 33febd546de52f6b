import { expect, test } from "@playwright/test";
import init, * as library from "mazelab";
import { HDU_INPUT, TRADEOFF_MAZE } from "./command.js";

const { Maze, MazeError } = library;
test.beforeAll(() => Promise.all([init(), init()]));

test("the package exports no more than it promises", () => {
  expect(Object.keys(library).sort()).toEqual(["Maze", "MazeError", "default"]);
});

test("a maze answers questions, and its answers outlive later calls", () => {
  const maze = Maze.parse(TRADEOFF_MAZE);
  const answer = maze.solve({ minimize: ["turns", "steps"], maxDoors: 0, from: [0, 0], to: [1, 1] });
  expect(maze.tradeoffs().routes.map(({ doors }) => doors)).toEqual([2, 0]);
  Maze.parse(`S${".".repeat(2000)}G\n`.repeat(2000)).free();
  expect(answer).toMatchObject({ found: true, steps: 2, turns: 1, path: Uint32Array.of(0, 0, 0, 1, 1, 1) });
  maze.setBlocked(1, 1, true);
  expect(maze.solve({ maxDoors: 0 })).toMatchObject({
    found: false,
    reason: "limit",
    needs: [{ measure: "doors", needed: 2, limit: 0 }],
  });
  expect(Maze.parseAll(HDU_INPUT).map((one) => one.solve().found)).toEqual([true, false]);
});

test("bad input throws a MazeError", () => {
  expect(() => Maze.parse("S..\n.G")).toThrow(expect.objectContaining({ name: "MazeError", line: 2 }));
  const maze = Maze.parse("SG");
  for (const question of [{ maxturns: 1 }, { maxTurns: -1 }, { to: [5, 5] }, { algorithm: "magic" }]) {
    expect(() => maze.solve(question)).toThrow(MazeError);
  }
  expect(() => maze.setBlocked(2, 0, true)).toThrow(MazeError);
});
