// The words that a first answer does not need. They come with the code that shows them.

import { computed } from "@preact/signals";
import { en } from "../../common/words/en/index.ts";
import { lessons as english } from "../../common/words/en/lessons.ts";
import { lessons as chinese } from "../../common/words/zh/lessons.ts";
import { words } from "./preferences.ts";

export const lessons = computed(() => (words.value === en ? english : chinese));
