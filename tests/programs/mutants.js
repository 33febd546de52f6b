// Mechanical changes to a right program. One that survives is harmless, or shows a gap in the cases.

const EACH = 6;

const SIBLINGS =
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
  ...SIBLINGS.map(([one, other]) => [new RegExp(`(?<![\\w.%\\\\"'])${one}\\b`, "g"), other]),
];

/** A few of all the mutants, spaced evenly from a place that the seed picks. */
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
  const step = Math.ceil(all.length / EACH);
  return all.filter((_, index) => index % step === seed % step);
}
