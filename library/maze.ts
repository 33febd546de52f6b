import { type Allowed, type Changes, type Puzzle, Reading } from "#wasm";
import { describeNotice, isNotice } from "../common/describe.ts";
import { inFormat, onLine } from "../common/words/en/first-notices.ts";
import { causes } from "../common/words/en/notices.ts";
import { publicAnswer, publicTradeoffs } from "./answers.ts";
import { isReady } from "./ready.ts";
import type { Answer, ParseOptions, Question, Tradeoffs } from "./types.ts";

/** Bad input. The message names the line, if there is one, and the cause. */
export class MazeError extends Error {
  override name = "MazeError";
  readonly line: number | undefined;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}

const english = { causes, inFormat, onLine };

function worded<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    throw isNotice(thrown) ? new MazeError(describeNotice(english, thrown), thrown.line) : thrown;
  }
}

const refusal = (name: string, allowed: Allowed) =>
  new MazeError(causes.invalid({ code: "invalid", name, entry: 0, allowed }));

export class Maze {
  readonly width: number;
  readonly height: number;
  /** What the reader had to assume. */
  readonly warnings: readonly string[];
  #held: Puzzle | undefined;

  private constructor(puzzle: unknown, warnings: string[]) {
    this.#held = puzzle as Puzzle;
    ({ width: this.width, height: this.height } = this.#puzzle.outline());
    this.warnings = warnings;
  }

  /** Reads a maze file, a link, or the first case of a judge's input. */
  static parse(text: string, options?: ParseOptions): Maze {
    const [first, ...others] = Maze.parseAll(text, options);
    for (const other of others) other.free();
    if (!first) throw new MazeError(causes.empty({ code: "empty" }));
    return first;
  }

  /** Reads every case of an input. */
  static parseAll(text: string, options?: ParseOptions): Maze[] {
    if (!isReady()) throw new Error("Call `await init()` before using Mazelab.");
    if (typeof text !== "string") throw new TypeError("A maze is parsed from a string.");
    const reading = worded(() =>
      Reading.ofText(text, options?.format === "json" ? undefined : options?.format, {
        legend: options?.legend,
        layer: options?.layer,
      }),
    );
    const warnings = reading.notes().warnings.map((warning) => describeNotice(english, warning));
    return reading.intoPuzzles().map((puzzle) => new Maze(puzzle, warnings));
  }

  /** Answers the input's own question, with any field given here in place of its own. */
  solve(question: Question = {}): Answer {
    return worded(() => publicAnswer(this.#puzzle.solve(question as Changes)));
  }

  /** One route for each undominated (steps, turns, doors) within the limits, by rising steps. */
  tradeoffs(question: Question = {}): Tradeoffs {
    return worded(() => publicTradeoffs(this.#puzzle, question as Changes));
  }

  /** Opening a cell again gives back the terrain, keys, lock and all else that it had. */
  setBlocked(x: number, y: number, blocked: boolean): void {
    const check = (name: string, at: number, length: number) => {
      if (!(Number.isInteger(at) && at >= 0 && at < length))
        throw refusal(name, { kind: "whole", least: 0, most: length - 1 });
    };
    check("x", x, this.width);
    check("y", y, this.height);
    this.#puzzle.setBlocked(x, y, Boolean(blocked));
  }

  /** Gives the maze's memory back now, and not when it is collected. */
  free(): void {
    this.#held?.free();
    this.#held = undefined;
  }

  get #puzzle(): Puzzle {
    if (!this.#held) throw new MazeError("This maze has been freed. Parse it again to use it.");
    return this.#held;
  }
}
