// Parses and formats a rule's setting as typed in a form or after a flag. The wasm module validates it.

import type { RuleSetting, Shape } from "#tools";

const parseNumbers = (text: string) =>
  text
    .trim()
    .split(/\s*(?:,|\.\.)\s*/)
    .map((word) => (word ? Number(word) : Number.NaN));

/** A range is written `4,10`, and a table of jumps is written `1,0 0,1 2,2,5`. */
export function parseSetting({ kind }: Shape, text: string): RuleSetting {
  if (kind === "whole") return parseNumbers(text).length === 1 ? (parseNumbers(text)[0] as number) : text;
  if (kind === "span") return parseNumbers(text);
  if (kind === "choice" || !/\d/.test(text)) return text.trim();
  return text
    .replace(/\s*,\s*/g, ",")
    .trim()
    .split(/[\s;]+/)
    .filter(Boolean)
    .map(parseNumbers);
}

export const formatSetting = (setting: RuleSetting) =>
  Array.isArray(setting) && Array.isArray(setting[0]) ? setting.join(" ") : String(setting);
