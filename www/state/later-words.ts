// The words that a first answer does not need. They come with the code that shows them.

import { computed } from "@preact/signals";
import { checking as englishChecking } from "../../common/words/en/checking.ts";
import { firstWords as en } from "../../common/words/en/first.ts";
import { lessons as english } from "../../common/words/en/lessons.ts";
import { opening as englishOpening } from "../../common/words/en/opening.ts";
import { problems as englishProblems } from "../../common/words/en/problems.ts";
import { sheets as englishSheets } from "../../common/words/en/sheets.ts";
import { study as englishStudy } from "../../common/words/en/study.ts";
import { workspace as englishWorkspace } from "../../common/words/en/workspace.ts";
import { checking as chineseChecking } from "../../common/words/zh/checking.ts";
import { lessons as chinese } from "../../common/words/zh/lessons.ts";
import { opening as chineseOpening } from "../../common/words/zh/opening.ts";
import { problems as chineseProblems } from "../../common/words/zh/problems.ts";
import { sheets as chineseSheets } from "../../common/words/zh/sheets.ts";
import { study as chineseStudy } from "../../common/words/zh/study.ts";
import { workspace as chineseWorkspace } from "../../common/words/zh/workspace.ts";
import { words } from "./preferences.ts";

export const lessons = computed(() => (words.value === en ? english : chinese));
export const checkWords = computed(() => (words.value === en ? englishChecking : chineseChecking));
export const problemWords = computed(() => (words.value === en ? englishProblems : chineseProblems));
export const workspaceWords = computed(() => (words.value === en ? englishWorkspace : chineseWorkspace));
export const openingWords = computed(() => (words.value === en ? englishOpening : chineseOpening));
export const sheetWords = computed(() => (words.value === en ? englishSheets : chineseSheets));
export const studyWords = computed(() => (words.value === en ? englishStudy : chineseStudy));
