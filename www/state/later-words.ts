// The words that a first answer does not need. They come with the code that shows them.

import { computed } from "@preact/signals";
import { checking as englishChecking } from "../../js/common/words/en/checking.ts";
import { firstWords as en } from "../../js/common/words/en/first.ts";
import { lessons as english } from "../../js/common/words/en/lessons.ts";
import { opening as englishOpening } from "../../js/common/words/en/opening.ts";
import { panels as englishPanels } from "../../js/common/words/en/panels.ts";
import { problems as englishProblems } from "../../js/common/words/en/problems.ts";
import { sheets as englishSheets } from "../../js/common/words/en/sheets.ts";
import { study as englishStudy } from "../../js/common/words/en/study.ts";
import { workspace as englishWorkspace } from "../../js/common/words/en/workspace.ts";
import { checking as chineseChecking } from "../../js/common/words/zh/checking.ts";
import { lessons as chinese } from "../../js/common/words/zh/lessons.ts";
import { opening as chineseOpening } from "../../js/common/words/zh/opening.ts";
import { panels as chinesePanels } from "../../js/common/words/zh/panels.ts";
import { problems as chineseProblems } from "../../js/common/words/zh/problems.ts";
import { sheets as chineseSheets } from "../../js/common/words/zh/sheets.ts";
import { study as chineseStudy } from "../../js/common/words/zh/study.ts";
import { workspace as chineseWorkspace } from "../../js/common/words/zh/workspace.ts";
import { words as spoken } from "./preferences.ts";

const inLanguage = <T>(english: T, chinese: T) => computed(() => (spoken.value === en ? english : chinese));
const panels = inLanguage(englishPanels, chinesePanels);

/** Those of the first screen, and the labels of all that opens later. */
export const words = computed(() => ({ ...spoken.value, ...panels.value }));

export const lessons = inLanguage(english, chinese);
export const checkWords = inLanguage(englishChecking, chineseChecking);
export const problemWords = inLanguage(englishProblems, chineseProblems);
export const workspaceWords = inLanguage(englishWorkspace, chineseWorkspace);
export const openingWords = inLanguage(englishOpening, chineseOpening);
export const sheetWords = inLanguage(englishSheets, chineseSheets);
export const studyWords = inLanguage(englishStudy, chineseStudy);

export const describeTime = (time: number) =>
  new Date(time).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
