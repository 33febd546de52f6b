// Orders and searches lists of problems, for the page and for the command.

import type { ProblemData } from "#tools";

/** Makes "BOJ 2178" and "boj-2178" equal. */
const normalize = (text: string) => text.toLowerCase().replace(/[\s,._-]/g, "");

/** The sites of the judges whose problems have no link. */
const CLOSED_SITES: Record<string, RegExp> = { BOJ: /acmicpc|boj/ };

const CHINESE_NAMES: Record<string, string> = { Luogu: "洛谷", LeetCode: "力扣", HDU: "杭电" };

const SYNONYMS: Record<string, string> = { regions: "flood fill, islands, connected components" };

const isAddress = (text: string) => /^(https?:\/\/)?[\w.-]+\.[a-z]{2,}\//i.test(text);
const partsOf = (address: string) => address.toLowerCase().split(/[/?&=#]/);

/** The parts of a problem's own address that no other problem of that site has, such as "1063" and "b". */
function distinctParts(url: string) {
  const { pathname, searchParams } = new URL(url);
  const path = partsOf(pathname).filter(Boolean);
  const last = [...searchParams.values()].at(-1) ?? path.at(-1) ?? "";
  return [last, ...path.filter((part) => /^\d+$/.test(part))];
}

/** A site is known by its name alone, so that leetcode.cn counts as leetcode.com. */
const siteOf = (url: string) =>
  new URL(url).hostname
    .split(".")
    .reduce((longest, label) => (label.length > longest.length ? label : longest));

function hasAddress({ judge, label, statement: { url } }: ProblemData, address: string) {
  const parts = partsOf(address);
  const site = parts.find((part) => part.includes(".")) ?? "";
  // Sites that gather many judges' problems name them as in "HDU-1728".
  if (parts.some((part) => normalize(part) === normalize(label))) return true;
  if (CLOSED_SITES[judge]?.test(site)) return parts.some((part) => label === `${judge} ${part}`);
  if (!url || !URL.canParse(url)) return false;
  const isSameSite = site.includes(siteOf(url)) || site.includes(normalize(judge));
  return isSameSite && distinctParts(url).every((part) => parts.includes(part));
}

/** `search` is a pasted address, or words from a problem's name, title and tags. */
export function matchesSearch(problem: ProblemData, search: string, translate = (tag: string) => tag) {
  if (isAddress(search.trim())) return hasAddress(problem, search.trim());
  const { name, label, title, statement } = problem;
  const texts = [
    name,
    label,
    title,
    statement.chineseTitle,
    CHINESE_NAMES[problem.judge],
    ...statement.tags,
    ...statement.tags.map(translate),
    ...statement.tags.map((tag) => SYNONYMS[tag]),
  ];
  // A match begins where a word does, so that "3D" does not find "2023, day 17".
  const all = texts.join("|").toLowerCase();
  const endings = [...all.matchAll(/\d+|[a-z]+|\S/g)].map(({ index }) => normalize(all.slice(index)));
  return search.split(/\s+/).every((word) => endings.some((ending) => ending.startsWith(normalize(word))));
}

/** The problems of each judge, by number. Open judges come first, and among those the ones with most problems. */
export function groupByJudge(problems: ProblemData[]) {
  const judges = [...new Set(problems.map(({ judge }) => judge))];
  const groups = judges.map((judge) => ({
    judge,
    problems: problems
      .filter((problem) => problem.judge === judge)
      .sort((one, other) => one.label.localeCompare(other.label, "en", { numeric: true })),
  }));
  const rank = ({ judge, problems }: (typeof groups)[number]) =>
    judge in CLOSED_SITES ? 0 : problems.length;
  return groups.sort((one, other) => rank(other) - rank(one));
}
