import { firstWords } from "./first.ts";
import { causes } from "./notices.ts";
import { panels } from "./panels.ts";

export const en = { ...firstWords, ...panels, causes };
