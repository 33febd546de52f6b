// The editor, the verdict and the timeline, with programs in JavaScript, which needs no download.

import { readdirSync, readFileSync } from "node:fs";
import { checkInPage, paste, pressCheck, programNamed, wrongPrograms } from "../programs/page.js";
import { expectCleared, expectRightLine, expectVerdict } from "./checking.js";
import { everyNth } from "./command.js";
import { expect, test } from "./lab.js";
import { findingIn } from "./saved.js";

const sample = (problem) => readFileSync(`www/workspace/samples/${problem}.js`, "utf8");
const editorOf = (page) => page.getByRole("textbox", { name: "Your code" });

test("one click shows a wrong search, stopped at the line that loses the answer", async ({ lab, page }) => {
  await lab.visit("./#check=boj2206");
  await lab.click("Try a wrong solution");
  const verdict = page.locator("[data-verdict=wrong][data-mistake=one-mark]");
  await expect(verdict).toContainText(
    /Line 16: \(\d,\d\) is reached again \(\d steps, no wall broken\) and skipped as already visited/,
  );
  await expect(page.locator(".fault-line")).toHaveText(/if \(seen\[row\]\[col\]\) continue/);
  const search = page.getByRole("region", { name: "Your search" });
  await expect(search).toContainText("next to pop first (row, col, broken, cells)");
  await expect(search.getByRole("listitem").first()).toHaveText(/^\d, \d, 1, \d$/);

  const slider = page.getByRole("slider", { name: "Position" });
  const wrongStep = await slider.inputValue();
  await lab.click("Rewind", "Step forward", "Step forward", "Step forward");
  await expect(search).toContainText("Line 18 pushes");
  await expect(page.locator(".current-line")).toHaveText(/queue\.push/);
  await lab.click(/^Line 16/);
  await expect(slider).toHaveValue(wrongStep);

  await lab.paste("2 2\n00\n00\n");
  await expect(verdict).toContainText("This result is not about the maze on screen.");
  await expect(page.getByText("On this maze your program is right.")).toBeVisible();
  await lab.click("Show the failing maze");
  await expect(verdict).toContainText("Line 16");
  await expect(slider).toHaveValue(wrongStep);
});

test("a program with three problems gets each of them, and each known line is marked", async ({
  lab,
  page,
}) => {
  await lab.visit("./#check=boj2206");
  const text = sample("boj2206")
    .replace("for (const at of queue) {", '$& console.log("at", at.row, at.col);')
    .replace("function shortest() {", "$& if (rows * cols === 1) return 0;");
  expect(await checkInPage(page, "boj2206", text)).toMatchObject({
    mistake: "one-mark",
    line: "16",
    lines: [16, 9, 5],
  });
  const causes = page.locator("[data-cause]");
  await expect(causes).toHaveText([/one visited flag/, /such as “at 0 0”/, /the start is already the goal/]);
  await causes.last().getByText("For example, on this input").click();
  await expect(causes.last().locator("samp")).toHaveText(["1", "0"]);
  await expect(page.locator(".fault-line")).toHaveCount(3);
});

test("every sample fails, and is stopped at a line", async ({ lab, page }) => {
  test.slow();
  await lab.visit();
  const problems = readdirSync("www/workspace/samples").map((file) => file.replace(".js", ""));
  for (const problem of everyNth(4, problems)) {
    const found = await checkInPage(page, problem, sample(problem));
    expect(found, problem).toMatchObject({ verdict: "wrong", isDrawn: true, lines: [expect.any(Number)] });
    expect(found.said, problem).not.toContain("not about the maze on screen");
  }
});

test("wrong programs get one of their labelled lines, and a right one is cleared", async ({ lab, page }) => {
  test.slow();
  await lab.visit();
  const programs = wrongPrograms.filter(({ file }) => file.endsWith(".js"));
  for (const { file } of everyNth(4, programs)) await expectRightLine(page, file);
  await expectCleared(page, "abc007c.events.js");
});

test("errors point to their line, and what cannot be checked is not blamed", async ({ lab, page }) => {
  await lab.visit();
  await expectVerdict(page, "let a;\nlet b = (;", "compile-error", /Line 2: SyntaxError: Unexpected token/);
  await expectVerdict(page, "let a;\n\nconsole.log(a.b);", "crash", /Line 3: TypeError/);
  await expectVerdict(page, 'const net = require("net");', "unsupported", /your program may be right/);
  await expectVerdict(
    page,
    'const file = require("fs").openSync("a");',
    "unsupported",
    /Line 1: fs.openSync/,
  );
  await expectVerdict(page, 'const fs = require("fs");\nfs.readFilesync(0);', "crash", /Line 2: TypeError/);
  await expectVerdict(page, 'const r = require("readlines");', "crash", /Line 1: .*Cannot find module/);
  await expectVerdict(page, "main = interact solve", "unchecked", /paste your program's output/);
  await expectVerdict(page, "console.log(1);", "wrong", /did not recognise the search in your code/);
});

test("a right program runs again on whatever is drawn", async ({ lab, page }) => {
  await lab.visit();
  const right = sample("boj2206").replaceAll("seen[row][col]", "seen[row][2 * col + broken]");
  expect(await checkInPage(page, "boj2206", right)).toMatchObject({ verdict: "passed", isDrawn: true });
  await lab.click("Open");
  await page.locator("dialog").getByRole("textbox").fill("3 4\n0000\n0000\n0000\n");
  await page.locator("dialog").getByRole("button", { name: "Load", exact: true }).click();
  const answers = page.locator(".on-maze samp");
  await expect(answers).toHaveText(["6", "6"]);
  await lab.grid(4, 3);
  await lab.click("Block");
  for (const x of [1.5, 2.5])
    await lab.drag([
      [x, 0.5],
      [x, 2.5],
    ]);
  await expect(answers).toHaveText(["-1", "-1"]);
});

test("another problem's sample does not replace the code that is saved there", async ({ lab, page }) => {
  await lab.visit();
  await paste(page, "lc505", "// mine");
  await paste(page, "lc490", "");
  await lab.click(/^Try a wrong solution \(of/);
  await expect(page.locator("[data-verdict=wrong]")).toBeVisible();
  await page.reload();
  await lab.click("Back to your code");
  await expect(editorOf(page)).toHaveText("// mine");
});

test("after an edit and a reload, the last failing case comes first", async ({ lab, page }) => {
  await lab.visit();
  const { text } = programNamed("abc007c.events.js");
  const wrongWhen = (test) =>
    `const input = require("fs").readFileSync(0, "utf8");\nif (${test}) console.log(0);\n${text}`;
  await checkInPage(page, "abc007c", wrongWhen("input.split('.').length > 200"));
  const failing = await page.locator("[data-verdict] pre").textContent();
  const narrow = wrongWhen(`input === ${JSON.stringify(failing)}`);
  await page.reload();
  expect(await checkInPage(page, "abc007c", narrow)).toMatchObject({ verdict: "wrong" });
  await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
  await page.reload();
  expect(await checkInPage(page, "abc007c", narrow)).toMatchObject({ verdict: "passed" });
});

test("a link opens saved code and runs none of it", async ({ lab, page }) => {
  await lab.visit();
  await paste(page, "boj2178", programNamed("boj2178.two-ways.js").text);
  await page.goto("about:blank");
  await lab.visit("./#check=boj2178");
  await expect(editorOf(page)).toContainText("require");
  await lab.click("Zoom in", "Zoom out");
  await expect(page.locator("iframe, [data-verdict]")).toHaveCount(0);
  expect(await pressCheck(page)).toMatchObject({ mistake: "right-down-only" });
});

test("after a pass, neither the maze nor its link tells of the failure before it", async ({ lab, page }) => {
  await lab.visit();
  const sharedFinding = async () => findingIn(await lab.copy("Share"));
  await checkInPage(page, "boj2206", sample("boj2206"));
  expect(await sharedFinding()).toMatchObject({ mistake: "one-mark" });
  const right = sample("boj2206").replaceAll("seen[row][col]", "seen[row][2 * col + broken]");
  await editorOf(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(right);
  expect(await pressCheck(page)).toMatchObject({ verdict: "passed" });
  expect([await sharedFinding(), findingIn(page.url())]).toEqual([undefined, undefined]);
});

test("a crash on a legal case with no start keeps its line", async ({ lab, page }) => {
  await lab.visit();
  const crashes = "grid.flat().find((cell) => cell === 2).toFixed();";
  const otherwiseRight = `for (let minutes = 0; ; minutes++) {
    const isRotten = (r, c) => grid[r]?.[c] === 2;
    const rots = (r, c) => isRotten(r - 1, c) || isRotten(r + 1, c) || isRotten(r, c - 1) || isRotten(r, c + 1);
    const next = grid.map((row, r) => row.map((cell, c) => (cell === 1 && rots(r, c) ? 2 : cell)));
    if (String(next) === String(grid)) return grid.flat().includes(1) ? -1 : minutes;
    grid = next;
  }`;
  const found = await checkInPage(
    page,
    "lc994",
    `var orangesRotting = (grid) => {\n${crashes}\n${otherwiseRight}\n};`,
  );
  expect(found).toMatchObject({
    verdict: "crash",
    lines: [2],
    said: expect.stringContaining("has no start"),
  });
  expect(found.said).not.toContain("cannot run");
});
