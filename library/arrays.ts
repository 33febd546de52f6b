// Arrays as callers hold them, copied into the typed ones that the wasm takes.

import { MazeError } from "./errors.ts";
import type { Tiles } from "./types.ts";

const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/** Tiles in reading order, and the width that rows give. */
export function flattened(tiles: Tiles): [tiles: Int32Array, width: number | undefined] {
  if (!isList(tiles)) throw new MazeError("Tiles are an array of rows, or one flat array with a `width`.");
  const isNested = isList(tiles[0]);
  const rows = (isNested ? tiles : [tiles]) as ArrayLike<ArrayLike<number>>;
  const width = rows[0]?.length ?? 0;
  for (let y = 0; y < rows.length; y += 1) {
    if (!isList(rows[y]) || rows[y]?.length !== width)
      throw new MazeError(`Row ${y} does not have ${width} tiles, as row 0 does.`);
  }
  const flat = new Int32Array(rows.length * width);
  for (let y = 0; y < rows.length; y += 1) {
    const row = rows[y] as ArrayLike<number>;
    for (let x = 0; x < width; x += 1) {
      const tile = row[x];
      if (typeof tile !== "number" || (tile | 0) !== tile)
        throw new MazeError(
          `The tile at ${isNested ? `[${y}]` : ""}[${x}] is not a whole number that fits 32 bits.`,
        );
      flat[y * width + x] = tile;
    }
  }
  return [flat, isNested ? width : undefined];
}

export function checkedPath(path: ArrayLike<number>, width: number, height: number): Uint32Array {
  const isInside = (at: number, index: number) =>
    Number.isInteger(at) && at >= 0 && at < (index % 2 ? height : width);
  if (!isList(path) || path.length % 2 || !Array.prototype.every.call(path, isInside))
    throw new MazeError("A path is a flat list of x, y pairs inside the maze, as an answer's `path` is.");
  return path instanceof Uint32Array ? path : Uint32Array.from(path);
}
