// The words that a first answer does not need. They come with the code that shows them.

import { computed } from "@preact/signals";
import { checking as englishChecking } from "../../common/words/en/checking.ts";
import { firstWords as en } from "../../common/words/en/first.ts";
import { lessons as english } from "../../common/words/en/lessons.ts";
import { opening as englishOpening } from "../../common/words/en/opening.ts";
import { panels as englishPanels } from "../../common/words/en/panels.ts";
import { problems as englishProblems } from "../../common/words/en/problems.ts";
import { sheets as englishSheets } from "../../common/words/en/sheets.ts";
import { study as englishStudy } from "../../common/words/en/study.ts";
import { workspace as englishWorkspace } from "../../common/words/en/workspace.ts";
import { checking as chineseChecking } from "../../common/words/zh/checking.ts";
import { lessons as chinese } from "../../common/words/zh/lessons.ts";
import { opening as chineseOpening } from "../../common/words/zh/opening.ts";
import { panels as chinesePanels } from "../../common/words/zh/panels.ts";
import { problems as chineseProblems } from "../../common/words/zh/problems.ts";
import { sheets as chineseSheets } from "../../common/words/zh/sheets.ts";
import { study as chineseStudy } from "../../common/words/zh/study.ts";
import { workspace as chineseWorkspace } from "../../common/words/zh/workspace.ts";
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
