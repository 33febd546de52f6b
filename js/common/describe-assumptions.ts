// Puts in words what was assumed about a problem's input from its samples, for the page and for the command. These
// messages are not among the other words, so that a first visit does not load them.

import type { Assumption } from "#tools";
import { inferred as en } from "./words/en/inferred.ts";
import type { PlaygroundWords } from "./words/types.ts";
import { inferred as zh } from "./words/zh/inferred.ts";

export function describeAssumption(assumption: Assumption, { language }: PlaygroundWords) {
  const describe = (language === "zh" ? zh : en)[assumption.kind] as (assumption: Assumption) => string;
  return describe(assumption);
}
