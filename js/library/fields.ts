// Builds a distance map from its *window*: the rectangle that has all the cells that the search reached.

import type { DistancesData } from "#library";
import { MazeError } from "./maze-error.ts";
import type { Distances } from "./types.ts";

interface Size {
  width: number;
  height: number;
}

/** The indexes of a window's first cell and of the cell below its last row, and the lengths of the two kinds of row. */
type Rows = [first: number, end: number, width: number, mazeWidth: number];

/** For each distance map that was returned, the rows that must be cleared before it is used again. */
const written = new WeakMap<Distances, Rows>();

function clear({ distance, direction }: Distances, [first, end, width, mazeWidth]: Rows) {
  for (let row = first; row < end; row += mazeWidth) {
    distance.fill(Infinity, row, row + width);
    direction.fill(0, 2 * row, 2 * (row + width));
  }
}

export function checkReusable(into: Distances | undefined, { width, height }: Size) {
  if (into !== undefined && !(written.has(into) && into.distance.length === width * height))
    throw new MazeError("“into” must be an earlier result of fieldTo or fieldFrom, for a maze of this size.");
}

export function wholeField(window: DistancesData, maze: Size, into: Distances | undefined): Distances {
  const { corner, width, distance, direction } = window;
  const [cells, first] = [maze.width * maze.height, corner[1] * maze.width + corner[0]];
  const rows: Rows = [first, first + (distance.length / width) * maze.width, width, maze.width];
  if (!into && distance.length === cells) {
    const field = { distance, direction };
    written.set(field, rows);
    return field;
  }
  const field = into ?? { distance: new Float64Array(cells), direction: new Int8Array(2 * cells) };
  clear(field, written.get(field) ?? [0, cells, cells, cells]);
  for (let from = 0, to = first; from < distance.length; from += width, to += maze.width) {
    field.distance.set(distance.subarray(from, from + width), to);
    field.direction.set(direction.subarray(2 * from, 2 * (from + width)), 2 * to);
  }
  written.set(field, rows);
  return field;
}
