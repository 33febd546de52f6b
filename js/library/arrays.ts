// Validates the caller's arrays and copies them into typed arrays for the wasm module.

import { MazeError } from "./maze-error.ts";
import type { ArrayOptions, Tiles } from "./types.ts";

const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/** The largest tile number that a legend accepts. */
const MAX_TILE = 2 ** 24 - 1;

/** These can hold only valid tiles. */
const SMALL_INTEGER_ARRAYS = [Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array];

/** Returns the tiles in row-major order, and the maze's width. */
export function flattenTiles(tiles: Tiles, options: ArrayOptions = {}): [tiles: Int32Array, width: number] {
  if (!isList(tiles)) throw new MazeError("Tiles are an array of rows, or one flat array with a `width`.");
  const isNested = isList(tiles[0]);
  const rows = (isNested ? tiles : [tiles]) as ArrayLike<ArrayLike<number>>;
  const width = rows[0]?.length ?? 0;
  for (let y = 0; y < rows.length; y += 1) {
    if (!isList(rows[y]) || rows[y]?.length !== width)
      throw new MazeError(`Row ${y} does not have ${width} tiles, as row 0 does.`);
  }
  const mazeWidth = options?.width ?? (isNested ? width : 0);
  if (isNested && mazeWidth !== width)
    throw new MazeError(`The rows have ${width} tiles, but “width” is ${mazeWidth}.`);
  if (!Number.isInteger(mazeWidth) || mazeWidth < 1)
    throw new MazeError("Give rows that have tiles, or a flat array with a whole number as { width }.");
  const flat = new Int32Array(rows.length * width);
  for (let y = 0; y < rows.length; y += 1) {
    const row = rows[y] as ArrayLike<number>;
    if (SMALL_INTEGER_ARRAYS.some((type) => row instanceof type)) {
      flat.set(row, y * width);
      continue;
    }
    for (let x = 0; x < width; x += 1) {
      const tile = row[x];
      // `tile | 0` equals `tile` only for a whole number.
      if (typeof tile !== "number" || (tile | 0) !== tile || Math.abs(tile) > MAX_TILE)
        throw new MazeError(
          `The tile at ${isNested ? `[${y}]` : ""}[${x}] is not a whole number within ±16,777,215. A price with a fraction belongs in the legend. If the tile is from Tiled, take off its flip flags with & 0x0fffffff.`,
        );
      flat[y * width + x] = tile;
    }
  }
  return [flat, mazeWidth];
}

export function toValidPath(path: ArrayLike<number>, width: number, height: number): Uint32Array {
  // The numbers at even indices are x, and those at odd indices are y.
  const isInside = (at: number, index: number) =>
    Number.isInteger(at) && at >= 0 && at < (index % 2 ? height : width);
  if (!isList(path) || path.length % 2 || !Array.prototype.every.call(path, isInside))
    throw new MazeError("A path is a flat list of x, y pairs inside the maze, as an answer's `path` is.");
  return path instanceof Uint32Array ? path : Uint32Array.from(path);
}
