// Makes small mechanical changes to a correct program. A mutant that passes is harmless, or shows a gap in the tests.

const MUTANTS_PER_PROGRAM = 6;

const SWAPPED_NAMES =
  "n m,N M,R C,H W,h w,x y,r c,i j,nx ny,nr nc,dx dy,dr dc,sx sy,sr sc,maxX maxY,fx fy,rows cols"
    .split(",")
    .flatMap((pair) => [pair.split(" "), pair.split(" ").reverse()]);

const CHANGES = [
  [/ < /g, " <= "],
  [/ <= /g, " < "],
  [/ > /g, " >= "],
  [/ >= /g, " > "],
  [/ \+ 1\b/g, ""],
  [/ - 1\b/g, ""],
  [/^ *(memset\(.*|\w+\.(clear|fill)\(.*\));$/gm, ""],
  ...SWAPPED_NAMES.map(([one, other]) => [new RegExp(`(?<![\\w.%\\\\"'])${one}\\b`, "g"), other]),
];

/** Returns a few evenly spaced mutants. The seed chooses the offset. */
export function mutantsOf({ text }, seed) {
  const all = CHANGES.filter(
    ([, replacement]) => !/^\w+$/.test(replacement) || new RegExp(`\\b${replacement}\\b`).test(text),
  ).flatMap(([pattern, replacement]) =>
    [...text.matchAll(pattern)].map(({ 0: found, index }) => {
      const mutant = text.slice(0, index) + replacement + text.slice(index + found.length);
      const line = text.slice(0, index).split("\n").length;
      return {
        text: mutant,
        change: `line ${line}: ${mutant.split("\n")[line - 1].trim() || `without ${found.trim()}`}`,
      };
    }),
  );
  const step = Math.ceil(all.length / MUTANTS_PER_PROGRAM);
  return all.filter((_, index) => index % step === seed % step);
}
