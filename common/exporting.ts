// Everything that a maze can be written as, for the page and the command alike.

import { type Format, type Notice, type Puzzle, routeLetters, type Written, write } from "#wasm";

export type Target = Format | "json" | "svg" | "coordinates" | "lrud";

export interface ExportOptions {
  /** Turn thin walls into blocked cells, or the reverse, if the format needs it. */
  reshape?: boolean;
  solution?: boolean;
  title?: string;
}

export function exportAs(puzzles: Puzzle[], target: Target, options: ExportOptions = {}): Written {
  const [puzzle] = puzzles;
  const plain = (text: string) => ({ text, warnings: [] });
  if (!puzzle) throw { line: undefined, cause: { code: "empty" } } satisfies Notice;
  switch (target) {
    case "json":
      return plain(jsonText(puzzle.document()));
    case "svg":
      return plain(puzzle.svg(options.solution ? path(puzzle) : undefined, options.title ?? ""));
    case "coordinates":
      return plain(puzzle.routeCoordinates(path(puzzle)));
    case "lrud":
      return plain(`${routeLetters(path(puzzle))}\n`);
    default:
      return write(
        puzzles.map((one) => one.copy()),
        target,
        options.reshape ?? false,
      );
  }
}

function path(puzzle: Puzzle) {
  const { route, reason } = puzzle.solve(puzzle.question());
  if (route && !reason) return route.path;
  throw { line: undefined, cause: { code: reason === "budget" ? reason : "noRoute" } } satisfies Notice;
}

/** One field to a line, and one row of the maze to a line. */
function jsonText(document: Record<string, unknown>) {
  const field = ([name, value]: [string, unknown]) => {
    const isRows = Array.isArray(value) && typeof value[0] === "string";
    return `  "${name}": ${isRows ? JSON.stringify(value, null, 2).replaceAll("\n", "\n  ") : JSON.stringify(value)}`;
  };
  const present = Object.entries(document).filter(([, value]) => value !== undefined);
  return `{\n${present.map(field).join(",\n")}\n}\n`;
}
