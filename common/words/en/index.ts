import { firstWords } from "./first.ts";
import { causes } from "./notices.ts";

export const en = { ...firstWords, causes };
