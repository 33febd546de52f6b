// The language and the theme. They follow the browser's settings until the user chooses.

import { effect, signal } from "@preact/signals";
import { playground as en } from "../../js/common/words/en/playground.ts";
import type { PlaygroundWords } from "../../js/common/words/types.ts";
import { readText, writeText } from "../storage/web-storage.ts";

/** The messages and labels in the user's language. */
export const words = signal<PlaygroundWords>(en);

async function setLanguage(language: string) {
  const isChinese = language.startsWith("zh");
  words.value = isChinese ? (await import("../../js/common/words/zh/playground.ts")).playground : en;
  document.documentElement.lang = isChinese ? "zh-Hans" : "en";
  document.title = words.value.title;
}

/** The loading screen has already set the document's language. */
export const loadLanguage = () => setLanguage(document.documentElement.lang);

export function switchLanguage() {
  const language = words.value === en ? "zh" : "en";
  writeText("localStorage", "language", language);
  return setLanguage(language);
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = () => (prefersDark.matches ? "dark" : "light");
export const theme = signal(readText("localStorage", "theme") || systemTheme());

prefersDark.addEventListener("change", () => {
  theme.value = readText("localStorage", "theme") || systemTheme();
});

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});

export function switchTheme() {
  theme.value = theme.value === "dark" ? "light" : "dark";
  writeText("localStorage", "theme", theme.value === systemTheme() ? "" : theme.value);
}

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export const formatTime = (time: number) =>
  new Date(time).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
