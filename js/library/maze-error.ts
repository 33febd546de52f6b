// The error that the library throws.

/** Reports bad input. The message gives the cause, and the line if there is one. */
export class MazeError extends Error {
  override name = "MazeError";
  readonly line: number | undefined;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}
