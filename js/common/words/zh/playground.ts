// The Chinese messages and labels of the playground. Each file translates the file of the same name in `../en`.

import type { PlaygroundWords } from "../types.ts";
import { checking } from "./checking.ts";
import { lessons } from "./lessons.ts";
import { causes, inFormat, onLine } from "./notices.ts";
import { opening } from "./opening.ts";
import { page } from "./page.ts";
import { panels } from "./panels.ts";
import { problems } from "./problems.ts";
import { reference } from "./reference.ts";
import { regions } from "./regions.ts";
import { ruleWords } from "./rules.ts";
import { search } from "./search.ts";
import { sheets } from "./sheets.ts";
import { study } from "./study.ts";

export const playground: PlaygroundWords = {
  ...page,
  ...panels,
  ...search,
  ...ruleWords,
  causes,
  inFormat,
  onLine,
  checking,
  lessons,
  opening,
  problems,
  reference,
  regions,
  sheets,
  study,
};
