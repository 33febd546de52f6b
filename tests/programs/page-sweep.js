// Checks programs in the built page, in Chromium, and prints the counts.
//
//   node tests/programs/page-sweep.js wrong|right|planted [PATTERN]

import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { findChromium } from "../../scripts/setup/browser.js";
import { checkInPage, wrongPrograms } from "./page.js";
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
  right: [solutions, (_, { verdict }) => (verdict === "passed" ? "cleared" : "ACCUSED")],
  planted: [
    solutions.flatMap(({ plants, ...solution }) =>
      plants.map(({ mistake, text }) => ({ ...solution, text, file: `${solution.file} ${mistake}` })),
    ),
    (_, { verdict, lines }) => (verdict === "passed" ? "MISSED" : lines.length ? "line" : "no line"),
  ],
};

const server = spawn(process.execPath, ["build/cli/main.js", "--port", "0"]);
const address = once(server.stdout, "data");
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const [[programs, outcomeOf], page, counts] = [SWEEPS[kind], await browser.newPage(), { drawn: 0 }];
  page.on("console", (message) => console.log("console", message.text().slice(0, 3000))); // DEBUG
  page.on("pageerror", (error) => console.log(error));
  await page.goto(String((await address)[0]));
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
  await browser.close();
  server.kill();
}
