// The types that every language's messages must fit.

import type { Cause, Rule } from "#tools";
import type { en } from "./en/index.ts";
import type { playground } from "./en/playground.ts";

/** English sets the shape, so a string that another language lacks is a type error. */
export type Words = typeof en;
export type PlaygroundWords = typeof playground;

/** A message for each error or warning that the wasm modules report, by its code. */
export type Causes = { [Code in Cause["code"]]: (cause: Extract<Cause, { code: Code }>) => string };

export type RuleWords = Record<
  Rule,
  {
    label: string;
    /** The rule as part of a sentence, given its setting if it has one. */
    says(setting: never): string;
    choices?: Record<string, string>;
    /** Describes the value that the rule keeps in a state, such as the fuel used. */
    note?(value: number): string;
  }
>;
