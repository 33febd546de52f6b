import type { Cause, Rule } from "#tools";
import type { en } from "./en/index.ts";

/** English sets the shape, so a string that another language lacks is a type error. */
export type Words = typeof en;

export type Causes = { [Code in Cause["code"]]: (cause: Extract<Cause, { code: Code }>) => string };

export type RuleWords = Record<
  Rule,
  {
    label: string;
    /** The rule as part of a sentence, given its setting if it has one. */
    says(setting: never): string;
    choices?: Record<string, string>;
    /** What a walker carries of it. */
    note?(value: number): string;
  }
>;
