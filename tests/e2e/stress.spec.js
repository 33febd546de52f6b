import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { mazelab } from "./command.js";

const program = (problem, bug) => [process.execPath, `tests/programs/${problem}.js`, bug];
const stress = (problem, bug, ...flags) =>
  mazelab(["stress", problem, "--seed", "1", ...flags, "--", ...program(problem, bug)]);

/** Each bug, with the most lines that its shrunk input may have. */
const BUGS = {
  hdu1728: { ties: 7, sameCell: 4, swapped: 5, oneRow: 4, limit: 5, largest: 103, leftover: 9, crash: 5 },
  poj2049: { shortest: 14, far: 3, square: 10, sealed: 7, largest: 8, leftover: 12 },
};

for (const [problem, bugs] of Object.entries(BUGS)) {
  for (const right of ["none", "otherWay"]) {
    test(`${problem}: a right program (${right}) is cleared`, () => {
      expect(stress(problem, right)).toMatchObject({ status: 0, out: expect.stringMatching(/^Passed all/) });
    });
  }

  for (const [bug, lines] of Object.entries(bugs)) {
    test(`${problem}: the bug “${bug}” is caught and shrunk`, () => {
      const file = test.info().outputPath("failing.in");
      const { status, out } = stress(problem, bug, "--out", file);
      const input = readFileSync(file, "utf8");
      expect([status, out]).toEqual([1, expect.stringContaining(input)]);
      expect(input.trim().split("\n").length).toBeLessThanOrEqual(lines);
      const [node, ...args] = program(problem, bug);
      const expected = mazelab(["judge", problem], input).out;
      expect(spawnSync(node, args, { input }).stdout.toString()).not.toBe(expected);
      expect(expected).toContain(
        mazelab(["judge", problem, out.trim().split("\n").at(-1)]).out || "a verdict",
      );
    });
  }
}

test("a seed repeats the run", () => {
  expect(stress("hdu1728", "limit").out).toBe(stress("hdu1728", "limit").out);
});

test("only a single case is too slow", () => {
  expect(stress("hdu1728", "hang", "--timeout", "2")).toMatchObject({
    status: 1,
    out: expect.stringMatching(/^Too slow.*Input:\n1\n/s),
  });
  expect(stress("hdu1728", "slowBatch", "--timeout", "2").status).toBe(0);
});

test("endless output is cut off, and no shell is involved", () => {
  expect(stress("hdu1728", "flood").out).toMatch(/^Wrong answer: the output did not stop/);
  expect(mazelab(["stress", "hdu1728", "--", "echo yes; true"])).toMatchObject({
    status: 2,
    errors: expect.stringContaining("no such program"),
  });
});
