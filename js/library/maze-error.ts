/** Bad input. The message names the line, if there is one, and the cause. */
export class MazeError extends Error {
  override name = "MazeError";
  readonly line: number | undefined;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}
