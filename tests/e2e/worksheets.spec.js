// What a teacher prints and puts on slides.

import { readFileSync } from "node:fs";
import sharp from "sharp";
import { mazelab, solved } from "./command.js";
import { expect, test } from "./lab.js";

const pagesIn = (pdf) => pdf.toString("latin1").match(/\/Type\s*\/Page\b/g).length;

test("different puzzles print on A4 and Letter, with the key on a page of its own", async ({ lab, page }) => {
  await lab.visit();
  await lab.click("Print");
  await page.getByLabel("What to print").selectOption("new");
  await page.getByLabel("How many").fill("6");
  await page.getByLabel("On each page").selectOption("4");
  await page.getByLabel("Puzzle").selectOption("needsTurns");
  await page.getByLabel("Turns needed").fill("7");
  const pages = page.locator(".paper .page");
  await expect(pages.nth(2).locator("figcaption")).toHaveText(Array(6).fill(/ 7 turns/));
  const pictures = await pages
    .nth(0)
    .locator("img")
    .evaluateAll((images) => images.map(({ src }) => src));
  expect(new Set(pictures).size).toBe(4);
  expect(solved("", decodeURIComponent(pictures[0].split(",")[1]))[0].turns).toBe(7);
  for (const format of ["A4", "Letter"]) expect(pagesIn(await page.pdf({ format })), format).toBe(3);
});

test("an SVG prints whole on one page", async ({ page }) => {
  const file = test.info().outputPath("sheet.svg");
  mazelab(["generate", "--size", "20", "--seed", "1", "--out", file]);
  await page.goto(`file://${file}`);
  await page.setViewportSize({ width: 718, height: 1047 });
  await page.emulateMedia({ media: "print" });
  const goal = await page.locator("text", { hasText: "G" }).boundingBox();
  expect([goal.x + goal.width < 718, pagesIn(await page.pdf({ format: "A4" }))]).toEqual([true, 1]);
});

test("a title stays with its maze, Enter generates, and the search exports as a GIF", async ({
  lab,
  page,
}) => {
  await lab.open("S...G");
  await lab.click("Export");
  await page.getByLabel("Format").selectOption("gif");
  const [file] = await Promise.all([page.waitForEvent("download"), lab.click("Download")]);
  // One frame before the search, and one for each of its five expansions.
  expect((await sharp(readFileSync(await file.path())).metadata()).pages).toBe(6);
  await page.getByLabel("Format").selectOption("svg");
  await page.getByLabel("Title").fill("Key");
  await page.getByLabel("With the solution").check();
  await lab.click("Close", "New");
  await page.getByLabel("Width").press("Enter");
  await expect(page.locator("dialog")).toHaveCount(0);
  await lab.click("Export");
  await expect(page.getByLabel("Title")).toHaveValue("");
  await expect(page.getByLabel("With the solution")).not.toBeChecked();
});

test("the key has the best route while a flawed search is on screen, and the sheet names its symbols", async ({
  lab,
  page,
}) => {
  await lab.visit();
  await lab.click("Examples");
  await page.getByRole("button", { name: /^Break one wall/ }).click();
  await expect(lab.status).toContainText("one-mark");
  await lab.click("Print");
  await expect(page.locator(".paper figcaption")).toHaveText([/% is rubble/, /^7 steps/]);
});

test("a sheet says what its goal is", async ({ lab, page }) => {
  for (const [goal, task] of [
    ["border", "Go from S to any cell on the border."],
    ["every", "Start at S and visit every G."],
    ["none", "Find the cell that is farthest from S, and draw the best route to it."],
  ]) {
    await lab.open("...G\n.S..\n....\nG...", `--goal ${goal}`);
    await lab.click("Print");
    await expect(page.locator(".paper figcaption").first()).toContainText(task);
    await lab.click("Close");
  }
});

test("100 mazes are 100, and a number past the limit leaves none of its digits in force", async ({
  lab,
  page,
}) => {
  await lab.visit();
  await lab.click("Print");
  await page.getByLabel("What to print").selectOption("new");
  await page.getByLabel("With an answer key").uncheck();
  const retype = async (text) => {
    await page.getByLabel("How many").selectText();
    await page.keyboard.type(text);
  };
  await retype("5000");
  await page.evaluate(() => Object.assign(window, { print: () => document.body.replaceChildren() }));
  await lab.click("Print…");
  await expect(page.getByLabel("How many")).toHaveValue("5000");
  await expect(page.locator(".paper figure")).toHaveCount(4);
  await retype("100");
  await expect(page.locator(".paper figure")).toHaveCount(100);
});
