import type { Causes } from "../types.ts";
import { firstCauses, inFormat, onLine } from "./first-notices.ts";
import { page } from "./page.ts";
import { ruleWords } from "./rules.ts";
import { search } from "./search.ts";

/** English as the page starts with it. The other causes are added with the module that reports them. */
export const firstWords = {
  ...page,
  ...search,
  ...ruleWords,
  causes: firstCauses as Partial<Causes> as Causes,
  inFormat,
  onLine,
};
