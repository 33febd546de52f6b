// The problem that is being written in the form, as the entries of its file. Rust says what they mean.

import { computed, signal } from "@preact/signals";
import type { Entry, EntryValue } from "#tools";
import { remembered } from "../state/preferences.ts";

const SECTIONS = ["input", "legend", "counts", "rules", "limits", "output"] as const;

export type Section = (typeof SECTIONS)[number] | "head";
export type Row = { name: string; value: EntryValue };

interface Draft {
  rows: Partial<Record<Section, Row[]>>;
  sample: { input: string; output: string };
  /** The saved problem that the form last held: its file, and what `draftBody` was for it. */
  source?: { file: string; body: string };
}

/** Words of a layout that are no number of the problem's own. */
const LAYOUT_WORDS = /^(rows|columns|side|floors|grid|(start|goal)\.\w*)$/;
const FIXED_LIMITS = [
  "cases",
  "floors",
  "rows",
  "columns",
  "side",
  "cells",
  "underStart",
  "underGoal",
  "promises",
  "timed",
];

/** Kept across a reload. */
export const draft = signal<Draft>(
  JSON.parse(remembered("localStorage", "problemDraft") ?? '{"rows":{},"sample":{"input":"","output":""}}'),
);

export function changeDraft(fields: Partial<Draft>) {
  draft.value = { ...draft.value, ...fields };
  remembered("localStorage", "problemDraft", JSON.stringify(draft.value));
}

export const rowsOf = (section: Section) => draft.value.rows[section] ?? [];
export const valueIn = (section: Section, name: string) =>
  rowsOf(section).find((row) => row.name === name)?.value;

export function setRows(section: Section, rows: Row[]) {
  changeDraft({ rows: { ...draft.value.rows, [section]: rows } });
}

/** `undefined` removes it. */
export function setValue(section: Section, name: string, value: EntryValue) {
  const rows = rowsOf(section);
  const index = rows.findIndex((row) => row.name === name);
  setRows(
    section,
    rows.toSpliced(index < 0 ? rows.length : index, 1, ...(value === undefined ? [] : [{ name, value }])),
  );
}

export function startFrom(entries: Entry[]) {
  const isSection = ({ name, value }: Entry) =>
    (SECTIONS as readonly string[]).includes(name) && Array.isArray(value);
  const sections = entries.filter(isSection).map(({ name, value }) => [name, value]);
  changeDraft({
    rows: { head: entries.filter((entry) => !isSection(entry)), ...Object.fromEntries(sections) },
  });
}

/** Nothing for a layout that has code of its own. */
export const layoutWords = computed(() => {
  const layout = valueIn("input", "layout");
  return Array.isArray(layout)
    ? layout.flatMap((line) => String(line).replace(/.*=/, "").split(/\s+/).filter(Boolean))
    : undefined;
});

export const ownNumbers = computed(() => [
  ...new Set(layoutWords.value?.filter((word) => !LAYOUT_WORDS.test(word))),
]);

/** What the form no longer shows is left out. */
function isInUse(section: Section, { name }: Row) {
  if (section === "counts") return rowsOf("legend").some((row) => row.name === name);
  if (section === "limits" && layoutWords.value)
    return FIXED_LIMITS.includes(name) || ownNumbers.value.includes(name);
  return name !== "";
}

const spelt = (value: EntryValue): string =>
  Array.isArray(value) ? `[${value.map(spelt).join(", ")}]` : JSON.stringify(value ?? "");

/** A limit whose minimum is left blank starts at 1. */
const withMinimum = (value: EntryValue) =>
  Array.isArray(value) && value[0] === "" ? [1, ...value.slice(1)] : value;

function lines(section: Section) {
  const isSymbol = section === "legend" || section === "counts";
  const key = (name: string) => (isSymbol || !/^\w+$/.test(name) ? JSON.stringify(name) : name);
  return rowsOf(section)
    .filter((row) => isInUse(section, row))
    .map(({ name, value }) => `${key(name)} = ${spelt(section === "limits" ? withMinimum(value) : value)}\n`)
    .join("");
}

/** All but the title. */
export const draftBody = computed(() =>
  SECTIONS.map((section) => lines(section) && `\n[${section}]\n${lines(section)}`).join(""),
);

export const draftText = computed(() => lines("head") + draftBody.value);

/** A whole number, or else a name such as k. */
export const typed = (text: string): EntryValue =>
  /^-?\d[\d_,]*$/.test(text.trim()) ? Number(text.replace(/[_,]/g, "")) : text.trim();
