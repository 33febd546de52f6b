// Resolves the PROBLEM argument.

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
  // Without a line break, the text of an empty or one-word file would be taken for a problem's name.
  const text = decode(readFileSync(path));
  try {
    const problem = findProblem(text.includes("\n") ? text : `${text}\n`);
    if (problem.conflict) throw problem.conflict;
    return problem;
  } catch (thrown) {
    throw new Error(`${path}: ${explain(thrown)}`);
  }
}

/** Accepts a problem's name, its file, or a link to one of its test cases. */
export function problemIn(argument: string) {
  const all = problems();
  const bare = (text: string) => text.toLowerCase().replace(/[\W_]/g, "");
  const named = all.find(({ name }) => name === argument);
  if (named) return named;
  if (existsSync(argument) && !statSync(argument).isDirectory()) return inFile(argument);
  if (isLink(argument)) {
    const id = idOf(Puzzle.ofLink(argument).outline().origin);
    if (id === undefined) throw new Error("This link holds a maze that is from no problem.");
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
