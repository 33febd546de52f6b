import type { Words } from "../types.ts";
import { causes, inFormat, onLine } from "./notices.ts";
import { page } from "./page.ts";
import { ruleWords } from "./rules.ts";
import { search } from "./search.ts";

export const zh: Words = { ...page, ...search, ...ruleWords, causes, inFormat, onLine };
