// From the PROBLEM argument to a problem.

import { existsSync, readFileSync, statSync } from "node:fs";
import { checkFileSize, findProblem, type Origin, Puzzle, problems } from "#tools";
import { decode } from "../common/text.ts";
import { noteInput } from "./files.ts";
import { explain } from "./messages.ts";

export const isLink = (text: string) => /^(\w+:\/\/|#|v\d+\.[\w-]{12})|#v\d/.test(text);

export const idOf = (origin: Origin | undefined) => origin?.file ?? origin?.problem;

function inFile(path: string) {
  noteInput(path);
  checkFileSize(statSync(path).size);
  // A line break keeps an empty or a one-word file from being taken for a name.
  const text = decode(readFileSync(path));
  try {
    const problem = findProblem(text.includes("\n") ? text : `${text}\n`);
    if (problem.conflict) throw problem.conflict;
    return problem;
  } catch (thrown) {
    throw new Error(`${path}: ${explain(thrown)}`);
  }
}

/** A name, a problem's file, or a link to one of its cases. */
export function problemIn(argument: string) {
  const all = problems();
  const bare = (text: string) => text.toLowerCase().replace(/[\W_]/g, "");
  const named = all.find(({ name }) => name === argument);
  if (named) return named;
  if (existsSync(argument) && !statSync(argument).isDirectory()) return inFile(argument);
  if (isLink(argument)) {
    const id = idOf(Puzzle.ofLink(argument).outline().origin);
    if (id === undefined) throw new Error("The maze in this link does not belong to a problem.");
    return findProblem(id);
  }
  const near = all.filter(
    ({ name, label }) => bare(argument).length > 2 && bare(`${name} ${label}`).includes(bare(argument)),
  );
  const hint =
    near.length && near.length < 5
      ? `Did you mean ${near.map(({ name }) => name).join(" or ")}?`
      : "`mazelab problems` lists them.";
  throw new Error(`There is no problem or file “${argument}”. ${hint}`);
}
