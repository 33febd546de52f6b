import { lessons } from "./lessons.ts";
import { causes, onLine } from "./notices.ts";
import { page } from "./page.ts";
import { search } from "./search.ts";

export const en = { ...page, ...search, lessons, causes, onLine };
