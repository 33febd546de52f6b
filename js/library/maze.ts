// The library's `Maze` class, which wraps a maze in wasm memory.

import { type Changes, Parsed, RawMaze } from "#library";
import { describeNotice } from "../common/describe.ts";
import { publicAnswer, publicTradeoffs } from "./answers.ts";
import { checkIsObject, checkOptions } from "./arguments.ts";
import { checkedPath, flattened } from "./arrays.ts";
import { english, refusal, worded } from "./errors.ts";
import { MazeError } from "./maze-error.ts";
import { quickAnswer } from "./quick.ts";
import { memory } from "./ready.ts";
import type {
  Answer,
  ArrayOptions,
  Cell,
  Distances,
  ParseOptions,
  Question,
  Tiles,
  Tradeoffs,
} from "./types.ts";

function changesOf(question: Question) {
  checkIsObject(question, "question");
  return question as Changes;
}

export class Maze {
  readonly width: number;
  readonly height: number;
  /** What the parser had to guess about the input. */
  readonly warnings: readonly string[];
  #held: RawMaze | undefined;

  private constructor(raw: unknown, warnings: string[]) {
    if (!(raw instanceof RawMaze))
      throw new TypeError("Make a maze with Maze.fromArray, Maze.blank or Maze.parse.");
    this.#held = raw;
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
    memory();
    if (typeof text !== "string") throw refusal("text", { kind: "text" });
    checkOptions(options, ["format", "legend", "layer"]);
    const reading = worded(
      () =>
        new Parsed(text, options?.format === "json" ? undefined : options?.format, {
          legend: options?.legend,
          layer: options?.layer,
        }),
    );
    const warnings = reading.warnings().map((warning) => describeNotice(english, warning));
    return reading.intoMazes().map((raw) => new Maze(raw, warnings));
  }

  /**
   * Makes a maze from rows of integers, `tiles[y][x]`, or from a flat array and a width. It copies the tiles.
   */
  static fromArray(tiles: Tiles, options?: ArrayOptions): Maze {
    memory();
    checkOptions(options, ["width", "legend"]);
    const [flat, width] = flattened(tiles, options);
    return new Maze(
      worded(() => RawMaze.ofTiles(flat, width, options?.legend)),
      [],
    );
  }

  /** Makes an open grid with no start or goal. */
  static blank(width: number, height: number): Maze {
    memory();
    return new Maze(
      worded(() => RawMaze.bare(width, height)),
      [],
    );
  }

  /** Solves the maze. The fields given here override those of the question that came with the input. */
  solve(question: Question = {}): Answer {
    const raw = this.#raw;
    return quickAnswer(raw, question) ?? worded(() => publicAnswer(raw.solve(changesOf(question))));
  }

  /**
   * Like `solve`, but a goal may be blocked. If no goal can be reached within the limits, the route leads to
   * the cell nearest to one in a straight line, and `arrived` is false.
   */
  approach(question: Question = {}): Answer & { arrived: boolean } {
    const { answer, arrived } = worded(() => this.#raw.approach(changesOf(question)));
    return { ...publicAnswer(answer), arrived };
  }

  /**
   * Returns each cell's distance to a goal in the first measure, up to `bound`, and the direction to step in.
   */
  fieldTo(question: Question = {}, bound = Infinity): Distances {
    return this.#field(question, true, bound);
  }

  /** Returns each cell's distance from a start, up to `bound`. The directions lead back to the start. */
  fieldFrom(question: Question = {}, bound = Infinity): Distances {
    return this.#field(question, false, bound);
  }

  /** Returns the two ends of a path and the cells where it turns, as x, y pairs. */
  corners(path: ArrayLike<number>): Uint32Array {
    return this.#raw.corners(checkedPath(path, this.width, this.height));
  }

  /** Reduces a path to waypoints, as x, y pairs. Each has a clear line of sight from the one before. */
  smooth(path: ArrayLike<number>): Uint32Array {
    return this.#raw.smooth(checkedPath(path, this.width, this.height));
  }

  /**
   * Preprocesses the maze to speed up later questions with one start and one goal: the fewest steps, or with
   * `diagonal` the lowest cost. Any edit discards the result. Returns whether it helps in this maze.
   */
  prepare(question: Pick<Question, "diagonal"> = {}): boolean {
    return worded(() => this.#raw.prepare(changesOf(question)));
  }

  /** Returns one route for each Pareto-optimal (steps, turns, doors) within the limits, sorted by steps. */
  tradeoffs(question: Question = {}): Tradeoffs {
    return worded(() => publicTradeoffs(this.#raw, changesOf(question)));
  }

  getCell(x: number, y: number): Cell {
    this.#checkInside(x, y);
    return { kind: this.#raw.kind(x, y), price: this.#raw.price(x, y) };
  }

  /** Fields that are omitted keep their values. */
  setCell(x: number, y: number, cell: Partial<Cell>): void {
    this.#checkInside(x, y);
    checkIsObject(cell, "cell");
    worded(() => this.#raw.setCell(x, y, cell));
  }

  /** Unblocking a cell restores its terrain, keys, lock and other contents. */
  setBlocked(x: number, y: number, blocked: boolean): void {
    this.#checkInside(x, y);
    // Accept 0 and 1 too, because games often store tiles that way.
    if (typeof blocked !== "boolean" && blocked !== 0 && blocked !== 1)
      throw refusal("blocked", { kind: "flag" });
    this.#raw.setBlocked(x, y, Boolean(blocked));
  }

  /** Frees the maze's memory now, without waiting for garbage collection. */
  free(): void {
    this.#held?.free();
    this.#held = undefined;
  }

  #field(question: Question, toGoals: boolean, bound: number): Distances {
    if (!(typeof bound === "number" && bound >= 0)) throw new MazeError("A bound is a number from 0.");
    return worded(() => this.#raw.distances(changesOf(question), toGoals, bound));
  }

  #checkInside(x: number, y: number) {
    const check = (name: string, at: number, length: number) => {
      if (!(Number.isInteger(at) && at >= 0 && at < length))
        throw refusal(name, { kind: "whole", least: 0, most: length - 1 });
    };
    check("x", x, this.width);
    check("y", y, this.height);
  }

  get #raw(): RawMaze {
    if (!this.#held) throw new MazeError("This maze has been freed. Parse it again to use it.");
    return this.#held;
  }
}
