// Checks programs in the built page, in Chromium, and prints the counts.
//
//   node tests/programs/page-sweep.js wrong|right|planted [PATTERN]

import { openSite } from "../benches/site.js";
import { checkInPage, dialects, wrongPrograms } from "./page.js";
import { solutions } from "./planted.js";

const [kind, pattern = ""] = process.argv.slice(2);

const lineOutcome = ({ lines }, found) =>
  !found.lines.length
    ? "no line"
    : found.lines.every((line) => lines.includes(line))
      ? "right line"
      : "WRONG LINE";

const SWEEPS = {
  wrong: [wrongPrograms, lineOutcome],
  right: [[...solutions, ...dialects], (_, { verdict }) => (verdict === "passed" ? "cleared" : "ACCUSED")],
  planted: [
    solutions.flatMap(({ plants, ...solution }) =>
      plants.map(({ mistake, text }) => ({ ...solution, text, file: `${solution.file} ${mistake}` })),
    ),
    (_, { verdict, lines }) => (verdict === "passed" ? "MISSED" : lines.length ? "line" : "no line"),
  ],
};

const { url, browser, close } = await openSite();
try {
  const [[programs, outcomeOf], page, counts] = [SWEEPS[kind], await browser.newPage(), { drawn: 0 }];
  page.on("pageerror", (error) => console.log(error));
  await page.goto(url);
  for (const program of programs.filter(({ file }) => new RegExp(pattern).test(file))) {
    const found = await checkInPage(page, program.problem, program.text);
    const outcome = outcomeOf(program, found);
    counts[outcome] = (counts[outcome] ?? 0) + 1;
    counts.drawn += found.isDrawn;
    const source = found.lines
      .map((line) => `\n    ${line}: ${program.text.split("\n")[line - 1].trim()}`)
      .join("");
    console.log(
      `${outcome.padEnd(11)}${program.file.padEnd(34)}${found.seconds.toFixed(1).padStart(5)} s ${found.isDrawn ? "drawn" : "     "} ${found.said.slice(0, 210)}${source}`,
    );
  }
  console.log(counts);
} finally {
  await close();
}
