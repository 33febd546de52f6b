// The English messages and labels of the playground. The page reads them as `words.value`, often named `w`.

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

export const playground = {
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
