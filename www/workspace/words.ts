// The messages and labels of the checker, together with those of the playground.

import { computed } from "@preact/signals";
import { checker as en } from "../../js/common/words/en/checker.ts";
import { checker as zh } from "../../js/common/words/zh/checker.ts";
import { words as playground } from "../state/preferences.ts";

export const words = computed(() => ({
  ...playground.value,
  ...(playground.value.language === "zh" ? zh : en),
}));
