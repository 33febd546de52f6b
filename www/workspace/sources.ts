// Turns the code in the editor, and the problem's reference, into sources that the page can build.

import { computed } from "@preact/signals";
import type { Language } from "#tools";
import { languageOfText } from "../../js/runner/languages.ts";
import { sourcesToTry } from "../programs/building.ts";
import type { Sources } from "../programs/checking.ts";
import { runsInPage } from "../programs/toolchains.ts";
import { referenceOf } from "../state/references.ts";
import type { Program } from "../storage/programs.ts";
import { code, problem } from "./code.ts";

export class UnknownLanguage extends Error {}
/** The reference is missing, or its language is unknown. */
export class UnknownReference extends Error {}

/** The page cannot run this language, but the `mazelab` command can. */
export class NeedsCommand extends Error {
  readonly language: Language;
  constructor(language: Language) {
    super();
    this.language = language;
  }
}

/** It is undefined unless the current problem needs one. */
export const reference = computed(() =>
  problem.value?.needsReference ? referenceOf(problem.value) : undefined,
);

export const languageOf = ({ text, language }: Program) => language ?? languageOfText(text);

export const referenceLanguage = computed(() =>
  reference.value?.text.trim() ? languageOf(reference.value) : undefined,
);

export const canRunInPage = computed(() =>
  [languageOf(code.value), referenceLanguage.value].every((language) => !language || runsInPage(language)),
);

/** Throws one of the errors above if the page cannot run the program or the reference. */
export function sourcesOf(program: Program): Sources {
  const [language, other] = [languageOf(program), referenceLanguage.value];
  if (!language) throw new UnknownLanguage();
  if (reference.value && !other) throw new UnknownReference();
  for (const one of [language, other]) if (one && !runsInPage(one)) throw new NeedsCommand(one);
  const { text = "", language: chosen } = reference.value ?? {};
  return {
    program: sourcesToTry(program.text, language, program.language !== undefined),
    reference: other && sourcesToTry(text, other, chosen !== undefined, "reference"),
  };
}
