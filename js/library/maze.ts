// The library's `Maze` class, which wraps a maze in wasm memory.
//
// A *question* says what to find: the measures to minimize (such as steps, turns or cost), the limits and the
// rules. A *field* is a distance map.

import { type Changes, Parsed, RawMaze } from "#library";
import { describeNotice } from "../common/describe.ts";
import { publicAnswer, publicTradeoffs } from "./answers.ts";
import { checkIsObject, checkOptions } from "./arguments.ts";
import { flattenTiles, toValidPath } from "./arrays.ts";
import { english, invalidArgument, withMazeErrors } from "./errors.ts";
import { quickAnswer } from "./fast-path.ts";
import { checkReusable, wholeField } from "./fields.ts";
import { requireLoadedMemory } from "./load.ts";
import { MazeError } from "./maze-error.ts";
import type {
  Answer,
  ArrayOptions,
  Cell,
  Distances,
  ParseOptions,
  Question,
  RegionRules,
  Regions,
  Tiles,
  Tradeoffs,
} from "./types.ts";

function checkedQuestion(question: Question) {
  checkIsObject(question, "question");
  return question as Changes;
}

export class Maze {
  readonly width: number;
  readonly height: number;
  /** What the parser had to guess about the input. */
  readonly warnings: readonly string[];
  #handle: RawMaze | undefined;

  private constructor(raw: unknown, warnings: string[]) {
    if (!(raw instanceof RawMaze))
      throw new TypeError("Make a maze with Maze.fromArray, Maze.blank or Maze.parse.");
    this.#handle = raw;
    [this.width, this.height] = [raw.width(), raw.height()];
    this.warnings = warnings;
  }

  /** Parses a maze file, a link, or the first test case of a judge's input. */
  static parse(text: string, options?: ParseOptions): Maze {
    const [first, ...others] = Maze.parseAll(text, options);
    for (const other of others) other.free();
    if (!first) throw new MazeError(english.causes.empty({ code: "empty" }));
    return first;
  }

  /** Parses every test case of an input. */
  static parseAll(text: string, options?: ParseOptions): Maze[] {
    requireLoadedMemory();
    if (typeof text !== "string") throw invalidArgument("text", { kind: "text" });
    checkOptions(options, ["format", "legend", "layer"]);
    const parsed = withMazeErrors(
      () =>
        new Parsed(text, options?.format === "json" ? undefined : options?.format, {
          legend: options?.legend,
          layer: options?.layer,
        }),
    );
    const warnings = parsed.warnings().map((warning) => describeNotice(english, warning));
    return parsed.intoMazes().map((raw) => new Maze(raw, warnings));
  }

  /**
   * Makes a maze from rows of integers, `tiles[y][x]`, or from a flat array and a width. It copies the tiles.
   */
  static fromArray(tiles: Tiles, options?: ArrayOptions): Maze {
    requireLoadedMemory();
    checkOptions(options, ["width", "legend"]);
    const [flat, width] = flattenTiles(tiles, options);
    return new Maze(
      withMazeErrors(() => RawMaze.ofTiles(flat, width, options?.legend)),
      [],
    );
  }

  /** Makes an open grid with no start or goal. */
  static blank(width: number, height: number): Maze {
    requireLoadedMemory();
    return new Maze(
      withMazeErrors(() => RawMaze.bare(width, height)),
      [],
    );
  }

  /** Solves the maze. The fields given here override those of the question that came with the input. */
  solve(question: Question = {}): Answer {
    const raw = this.#raw;
    return (
      quickAnswer(raw, question) ?? withMazeErrors(() => publicAnswer(raw.solve(checkedQuestion(question))))
    );
  }

  /**
   * Like `solve`, but a goal may be blocked. If no goal can be reached within the limits, the route leads to
   * the cell nearest to one in a straight line, and `arrived` is false.
   */
  approach(question: Question = {}): Answer & { arrived: boolean } {
    const { answer, arrived } = withMazeErrors(() => this.#raw.approach(checkedQuestion(question)));
    return { ...publicAnswer(answer), arrived };
  }

  /**
   * Returns each cell's distance to a goal, up to `bound`, and the direction to step in. The distance counts
   * the first measure that the question minimizes. `into` is an earlier result, which is overwritten and returned.
   */
  fieldTo(question: Question = {}, bound = Infinity, into?: Distances): Distances {
    return this.#distanceMap(question, true, bound, into);
  }

  /** Returns each cell's distance from a start, up to `bound`. The directions lead back to the start. */
  fieldFrom(question: Question = {}, bound = Infinity, into?: Distances): Distances {
    return this.#distanceMap(question, false, bound, into);
  }

  /**
   * Counts and measures the connected regions of open cells. Blocks and walls separate them, and the maze needs
   * no start or goal.
   */
  regions(rules: RegionRules = {}): Regions {
    checkIsObject(rules, "rules");
    const { regions } = withMazeErrors(() =>
      this.#raw.solve({ algorithm: "auto", ...rules, goal: "regions" }),
    );
    return regions as Regions;
  }

  /** Returns the two ends of a path and the cells where it turns, as x, y pairs. */
  corners(path: ArrayLike<number>): Uint32Array {
    return this.#raw.corners(toValidPath(path, this.width, this.height));
  }

  /** Reduces a path to waypoints, as x, y pairs. Each has a clear line of sight from the one before. */
  smooth(path: ArrayLike<number>): Uint32Array {
    return this.#raw.smooth(toValidPath(path, this.width, this.height));
  }

  /**
   * Preprocesses the maze to speed up later questions with one start and one goal: the fewest steps or the
   * lowest cost. An edit may discard the result. Returns whether it helps in this maze.
   */
  prepare(question: Pick<Question, "diagonal" | "unitSize"> = {}): boolean {
    return withMazeErrors(() => this.#raw.prepare(checkedQuestion(question)));
  }

  /** Returns one route for each Pareto-optimal (steps, turns, doors) within the limits, sorted by steps. */
  tradeoffs(question: Question = {}): Tradeoffs {
    return withMazeErrors(() => publicTradeoffs(this.#raw, checkedQuestion(question)));
  }

  getCell(x: number, y: number): Cell {
    this.#checkInside(x, y);
    return { kind: this.#raw.kind(x, y), price: this.#raw.price(x, y) };
  }

  /** Fields that are omitted keep their values. */
  setCell(x: number, y: number, cell: Partial<Cell>): void {
    this.#checkInside(x, y);
    checkIsObject(cell, "cell");
    withMazeErrors(() => this.#raw.setCell(x, y, cell));
  }

  /** Unblocking a cell restores its terrain, keys, lock and other contents. */
  setBlocked(x: number, y: number, blocked: boolean): void {
    this.#checkInside(x, y);
    // Accept 0 and 1 too, because games often store tiles that way.
    if (typeof blocked !== "boolean" && blocked !== 0 && blocked !== 1)
      throw invalidArgument("blocked", { kind: "flag" });
    this.#raw.setBlocked(x, y, Boolean(blocked));
  }

  /** Frees the maze's memory now, without waiting for garbage collection. */
  free(): void {
    this.#handle?.free();
    this.#handle = undefined;
  }

  #distanceMap(question: Question, toGoals: boolean, bound: number, into: Distances | undefined): Distances {
    if (!(typeof bound === "number" && bound >= 0)) throw new MazeError("A bound is a number from 0.");
    checkReusable(into, this);
    const window = withMazeErrors(() => this.#raw.distances(checkedQuestion(question), toGoals, bound));
    return wholeField(window, this, into);
  }

  #checkInside(x: number, y: number) {
    const check = (name: string, at: number, length: number) => {
      if (!(Number.isInteger(at) && at >= 0 && at < length))
        throw invalidArgument(name, { kind: "whole", least: 0, most: length - 1 });
    };
    check("x", x, this.width);
    check("y", y, this.height);
  }

  get #raw(): RawMaze {
    if (!this.#handle) throw new MazeError("This maze has been freed. Parse it again to use it.");
    return this.#handle;
  }
}
