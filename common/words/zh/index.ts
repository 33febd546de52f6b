import type { Words } from "../types.ts";
import { lessons } from "./lessons.ts";
import { causes, onLine } from "./notices.ts";
import { page } from "./page.ts";
import { search } from "./search.ts";

export const zh: Words = { ...page, ...search, lessons, causes, onLine };
