import { causes, inFormat, onLine } from "./notices.ts";
import { page } from "./page.ts";
import { ruleWords } from "./rules.ts";
import { search } from "./search.ts";

export const en = { ...page, ...search, ...ruleWords, causes, inFormat, onLine };
