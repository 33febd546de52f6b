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
  /** What the reader had to assume. */
  readonly warnings: readonly string[];
  #held: RawMaze | undefined;

  private constructor(raw: unknown, warnings: string[]) {
    if (!(raw instanceof RawMaze))
      throw new TypeError("Make a maze with Maze.fromArray, Maze.blank or Maze.parse.");
    this.#held = raw;
    [this.width, this.height] = [raw.width(), raw.height()];
    this.warnings = warnings;
  }

  /** Reads a maze file, a link, or the first case of a judge's input. */
  static parse(text: string, options?: ParseOptions): Maze {
    const [first, ...others] = Maze.parseAll(text, options);
    for (const other of others) other.free();
    if (!first) throw new MazeError(english.causes.empty({ code: "empty" }));
    return first;
  }

  /** Reads every case of an input. */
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

  /** From rows of whole numbers, `tiles[y][x]`, or from one flat array and its width. The tiles are copied. */
  static fromArray(tiles: Tiles, options?: ArrayOptions): Maze {
    memory();
    checkOptions(options, ["width", "legend"]);
    const [flat, width] = flattened(tiles, options);
    return new Maze(
      worded(() => RawMaze.ofTiles(flat, width, options?.legend)),
      [],
    );
  }

  /** An open grid with no start or goal. */
  static blank(width: number, height: number): Maze {
    memory();
    return new Maze(
      worded(() => RawMaze.bare(width, height)),
      [],
    );
  }

  /** Answers the input's own question, with any field given here in place of its own. */
  solve(question: Question = {}): Answer {
    const raw = this.#raw;
    return quickAnswer(raw, question) ?? worded(() => publicAnswer(raw.solve(changesOf(question))));
  }

  /**
   * As `solve`, but a goal may be blocked. If no route within the limits ends on a goal, it leads to the cell
   * nearest one as the crow flies, and `arrived` is false.
   */
  approach(question: Question = {}): Answer & { arrived: boolean } {
    const { answer, arrived } = worded(() => this.#raw.approach(changesOf(question)));
    return { ...publicAnswer(answer), arrived };
  }

  /** How far each cell is from a goal by the first measure, up to `bound`, and which way to step. */
  fieldTo(question: Question = {}, bound = Infinity): Distances {
    return this.#field(question, true, bound);
  }

  /** How far it is from a start to each cell, up to `bound`. The directions lead back. */
  fieldFrom(question: Question = {}, bound = Infinity): Distances {
    return this.#field(question, false, bound);
  }

  /** The ends of a path and the cells at which it bends, as x, y pairs. */
  corners(path: ArrayLike<number>): Uint32Array {
    return this.#raw.corners(checkedPath(path, this.width, this.height));
  }

  /** Some cells of a path, as x, y pairs, each in a clear line from the last at any angle. */
  smooth(path: ArrayLike<number>): Uint32Array {
    return this.#raw.smooth(checkedPath(path, this.width, this.height));
  }

  /**
   * Takes a moment to speed up later questions between one start and one goal: the fewest steps, or with
   * `diagonal` the least cost. The next edit undoes it. Gives whether it will be of use in this maze.
   */
  prepare(question: Pick<Question, "diagonal"> = {}): boolean {
    return worded(() => this.#raw.prepare(changesOf(question)));
  }

  /** One route for each undominated (steps, turns, doors) within the limits, by rising steps. */
  tradeoffs(question: Question = {}): Tradeoffs {
    return worded(() => publicTradeoffs(this.#raw, changesOf(question)));
  }

  getCell(x: number, y: number): Cell {
    this.#checkInside(x, y);
    return { kind: this.#raw.kind(x, y), price: this.#raw.price(x, y) };
  }

  /** What is left out stays as it is. */
  setCell(x: number, y: number, cell: Partial<Cell>): void {
    this.#checkInside(x, y);
    checkIsObject(cell, "cell");
    worded(() => this.#raw.setCell(x, y, cell));
  }

  /** Opening a cell again gives back the terrain, keys, lock and all else that it had. */
  setBlocked(x: number, y: number, blocked: boolean): void {
    this.#checkInside(x, y);
    // Games keep their tiles as 0 and 1.
    if (typeof blocked !== "boolean" && blocked !== 0 && blocked !== 1)
      throw refusal("blocked", { kind: "flag" });
    this.#raw.setBlocked(x, y, Boolean(blocked));
  }

  /** Gives the maze's memory back now, and not when it is collected. */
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
