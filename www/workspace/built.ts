// The built program that runs on the mazes that the user draws. It is built again when the code has changed.

import type { ProblemData } from "#tools";
import { buildFirst, buildReference, withWideLongs } from "../programs/building.ts";
import { type BuiltPrograms, type CheckContext, closePrograms } from "../programs/checking.ts";
import type { Program } from "../storage/programs.ts";
import { sourcesOf } from "./sources.ts";

let kept: { code: Program; programs: BuiltPrograms } | undefined;

export function closeBuilt() {
  if (kept) closePrograms(kept.programs);
  kept = undefined;
}

export function keepBuilt(code: Program, programs: BuiltPrograms) {
  closeBuilt();
  kept = { code, programs };
}

async function build(code: Program, target: ProblemData, context: CheckContext) {
  const sources = sourcesOf(code);
  const program = await buildFirst([...withWideLongs(sources.program), ...sources.program], target, context);
  try {
    const reference = sources.reference && (await buildReference(sources.reference, target, context));
    context.signal.throwIfAborted();
    return { program, reference };
  } catch (thrown) {
    program.close();
    throw thrown;
  }
}

export async function builtFrom(code: Program, target: ProblemData, context: CheckContext) {
  if (kept?.code.text === code.text && kept.code.language === code.language) return kept.programs;
  const programs = await build(code, target, context);
  keepBuilt(code, programs);
  return programs;
}
