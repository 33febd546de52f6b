// The language and the theme. They follow the browser's settings until the user chooses.

import { effect, signal } from "@preact/signals";
import { en } from "../../js/common/words/en/index.ts";
import type { Words } from "../../js/common/words/types.ts";

/**
 * Reads a stored value, after writing `value` if it is given. An empty `value` removes the entry. Returns
 * null if storage is blocked or full.
 */
export function webStorage(store: "localStorage" | "sessionStorage", key: string, value?: string) {
  try {
    // Remove it first, so that a failed write does not leave the old value.
    if (value !== undefined) window[store].removeItem(`mazelab.${key}`);
    if (value) window[store].setItem(`mazelab.${key}`, value);
    return window[store].getItem(`mazelab.${key}`);
  } catch {
    return null;
  }
}

export const words = signal<Words>(en);

async function setLanguage(language: string) {
  const isChinese = language.startsWith("zh");
  words.value = isChinese ? (await import("../../js/common/words/zh/index.ts")).zh : en;
  document.documentElement.lang = isChinese ? "zh-Hans" : "en";
  document.title = words.value.title;
}

/** The loading screen has already set the document's language. */
export const loadLanguage = () => setLanguage(document.documentElement.lang);

export function switchLanguage() {
  const language = words.value === en ? "zh" : "en";
  webStorage("localStorage", "language", language);
  return setLanguage(language);
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = () => (prefersDark.matches ? "dark" : "light");
export const theme = signal(webStorage("localStorage", "theme") || systemTheme());

prefersDark.addEventListener("change", () => {
  theme.value = webStorage("localStorage", "theme") || systemTheme();
});

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});

export function switchTheme() {
  theme.value = theme.value === "dark" ? "light" : "dark";
  webStorage("localStorage", "theme", theme.value === systemTheme() ? "" : theme.value);
}

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export const formatTime = (time: number) =>
  new Date(time).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
