// Exports mazes in every supported format. The page and the command share this code.

import {
  drawSvg,
  jsonFile,
  type Notice,
  type Puzzle,
  review,
  routeCoordinates,
  routeLetters,
  type Scenario,
  type Written,
  write,
} from "#tools";
import type { Target } from "./targets.ts";

export interface ExportOptions {
  /** Turn thin walls into blocked cells, or the reverse, if the format needs it. */
  reshape?: boolean;
  solution?: boolean;
  title?: string;
  /** One list of scenarios for each maze. */
  scenarios?: Scenario[][];
}

export function exportAs(puzzles: Puzzle[], target: Target, options: ExportOptions = {}): Written {
  const [puzzle] = puzzles;
  const { scenarios = [] } = options;
  const copies = () => puzzles.map((one) => one.copy());
  const plain = (text: string) => ({ text, warnings: [] });
  if (!puzzle) throw { line: undefined, cause: { code: "empty" } } satisfies Notice;
  switch (target) {
    case "json":
      return plain(`${formatJson(jsonFile(copies(), scenarios))}\n`);
    case "svg":
      return drawSvg(
        puzzle,
        options.solution ? shownRoute(puzzle).path : undefined,
        options.title ?? "",
        false,
      );
    case "coordinates":
      return plain(routeCoordinates(puzzle, shownRoute(puzzle).path));
    case "lrud":
      return plain(`${routeLetters(puzzle, shownRoute(puzzle).path)}\n`);
    default: {
      const written = write(copies(), target, options.reshape ?? false);
      if (scenarios.some((list) => list.length))
        written.warnings.push({ line: undefined, cause: { code: "scenariosNotKept" } });
      return written;
    }
  }
}

/** Returns the route that the page shows, or throws if there is none. */
export function shownRoute(puzzle: Puzzle) {
  const { pick } = puzzle.takeView();
  const { route, reason } = review(puzzle, pick ? puzzle.tradeoffQuestion(...pick) : {}).answer;
  if (route && !reason) return route;
  throw { line: undefined, cause: { code: reason === "budget" ? reason : "noRoute" } } satisfies Notice;
}

/** Formats JSON with one line for each field, maze row and scenario. */
function formatJson(value: unknown, name = "", indent = ""): string {
  const inner = `${indent}  `;
  const block = (lines: string[], [opening, closing]: string) =>
    `${opening}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${closing}`;
  if (name === "") {
    const fields = Object.entries(value as object).filter(([, field]) => field !== undefined);
    return block(
      fields.map(([key, field]) => `"${key}": ${formatJson(field, key, inner)}`),
      "{}",
    );
  }
  const list = Array.isArray(value) ? value : [];
  if (name === "cases")
    return block(
      list.map((one) => formatJson(one, "", inner)),
      "[]",
    );
  const isMultiline = name === "scenarios" || typeof list[0] === "string";
  return isMultiline
    ? block(
        list.map((one) => JSON.stringify(one)),
        "[]",
      )
    : JSON.stringify(value);
}
