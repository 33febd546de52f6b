// The checker as a view of its own: its layout, its hints, the program's grids, and what lasts across a reload.

import { readFileSync } from "node:fs";
import { paste } from "../programs/page.js";
import { expect, test } from "./lab.js";

const SAMPLE = readFileSync("www/workspace/samples/boj2206.js", "utf8");
const RIGHT = SAMPLE.replace("lines.map(() => [])", "lines.map((line) => [...line].map(() => []))")
  .replace("seen[0][0]", "seen[0][0][0]")
  .replaceAll("seen[row][col]", "seen[row][col][broken]");

const editorOf = (page) => page.getByRole("textbox", { name: "Your code" });

/** From now on, `drawn` gives the texts of the canvas's latest frame. */
async function watchCanvas(page) {
  await page.addInitScript(() => {
    const { fillText, putImageData } = CanvasRenderingContext2D.prototype;
    Object.assign(CanvasRenderingContext2D.prototype, {
      putImageData(...given) {
        this.canvas.texts = [];
        putImageData.apply(this, given);
      },
      fillText(...given) {
        this.canvas.texts?.push(given[0]);
        fillText.apply(this, given);
      },
    });
  });
  return (text) =>
    page
      .locator("canvas")
      .first()
      .evaluate((canvas, one) => canvas.texts.filter((each) => each === one).length, text);
}

test("a first visit shows a wrong program and its cause, and each view keeps its maze", async ({
  lab,
  page,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await lab.open("S......\n.......\n......G");
  await lab.click("Check my program");
  const verdict = page.locator("[data-verdict=wrong]");
  await expect(verdict).toContainText("skipped as already visited");
  await expect(page.locator(".fault-line")).toHaveText(/seen\.has/);
  expect(requests.filter((url) => url.includes("compilers/"))).toEqual([]);
  await expect(page.getByRole("list", { name: "Limits" })).toContainText("1 ≤ rows, columns ≤ 40");
  await expect(page.getByRole("link", { name: "Read it at LeetCode" })).toBeInViewport();
  await expect(page.getByRole("group", { name: "Tools" }).getByRole("button")).toHaveText([
    "Block",
    "Erase",
    "Pan",
  ]);

  const editor = await page.locator(".editor").boundingBox();
  expect(editor.height).toBeGreaterThan(650);
  await page.getByRole("separator").hover();
  await page.mouse.down();
  await page.mouse.move(400, 400);
  await page.mouse.up();
  expect((await page.locator(".editor").boundingBox()).width).toBeCloseTo(400, -1);

  await lab.click("Playground");
  await expect(lab.status).toHaveText(/^8 steps/);
  await page.goBack();
  await expect(verdict).toContainText("skipped as already visited");
  await lab.click("Open this maze in the playground");
  await expect(page.locator(".judge")).toContainText("Your output: -1");

  await page.goto("about:blank");
  await lab.visit();
  await paste(page, "hdu1728", "// mine");
  const other = await page.context().newPage();
  await other.goto("./");
  await other.getByRole("button", { name: "Check my program" }).click();
  await expect(other.locator(".problem-header .note")).toContainText("HDU 1728");
  await expect(editorOf(other)).toHaveText("// mine");
  await expect(other.getByRole("list", { name: "Legend" })).toContainText(
    "Cells are (column, row), counted from 1",
  );
});

test("hints come one at a time, and a reload keeps them without running the code", async ({ lab, page }) => {
  const countDrawn = await watchCanvas(page);
  await lab.visit();
  await paste(page, "boj2206", `${SAMPLE}// mine`);
  await lab.click("Check");
  const verdict = page.locator('[data-verdict=wrong][data-line="16"]');
  const slider = page.getByRole("slider", { name: "Position" });
  for (const again of [() => {}, () => page.reload()]) {
    await again();
    await expect(verdict.locator("samp mark")).toHaveText([/^\d+$/, "-1"]);
    await expect(page.getByRole("list", { name: "Legend" })).toContainText("A correct path");
    await expect(verdict).not.toContainText("Line 16");
    await expect(page.locator(".fault-line")).toHaveCount(0);
  }
  await expect(page.locator("iframe")).toHaveCount(0);

  await expect.poll(() => countDrawn("✓")).toBeGreaterThan(3);
  await lab.click("Rewind", "Step forward");
  await expect.poll(() => countDrawn("✓")).toBe(1);

  await lab.click("Show the cause");
  await expect(verdict).toContainText("Line 16: (2,2) is reached again");
  const wrongStep = await slider.inputValue();
  await lab.click("Show a fix");
  await expect(lab.button("Apply")).toBeVisible({ timeout: 50_000 });
  await page.reload();
  await expect(page.locator(".fault-line")).toHaveCount(1);
  await expect(slider).toHaveValue(wrongStep);
  await lab.click("Apply");
  await expect(page.locator(".fixed-line").first()).toBeVisible();
  await expect(lab.status.getByRole("heading").first()).toHaveText("On this maze your program is right.");
  await editorOf(page).press("ControlOrMeta+z");
  await expect(verdict).toContainText("Line 16: (2,2) is reached again");
  await expect(slider).toHaveValue(wrongStep);
});

test("before a check, the input and the expected output are those of the maze on screen", async ({
  lab,
  page,
}) => {
  await lab.visit("./#check=boj2206");
  await expect(lab.status.getByRole("heading")).toHaveText("Sample");
  // Outside the checker, this text is read as a plain grid.
  await lab.paste("3 3\n010\n010\n010\n");
  await expect(lab.status.getByRole("heading")).toHaveText("This maze");
  await expect(lab.status.locator("pre, samp")).toHaveText(["3 3 010 010 010", "5"]);
  await lab.click("Playground");
  await expect(lab.button("Wall")).toBeVisible();
  await expect(page.getByText("Your own last maze")).toHaveCount(0);
});

test("drawing runs the edited code, whose layers can be shown one at a time", async ({ lab, page }) => {
  const countDrawn = await watchCanvas(page);
  await lab.visit();
  await paste(page, "boj2206", `${SAMPLE}// mine`);
  await lab.click("Check");
  await expect(page.locator("[data-verdict=wrong]")).toBeVisible();
  await editorOf(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(RIGHT);
  await lab.paste("2 4\n0110\n0010\n");
  const headline = lab.status.getByRole("heading").first();
  await expect(headline).toHaveText("On this maze your program is right.");
  await expect(page.locator(".on-maze samp")).toHaveText(["5", "5"]);
  await lab.click("Rewind");
  for (let step = 0; step < 9; step++) {
    await lab.click("Step forward");
    const [, broken] = (await page.locator(".replay-step").innerText()).match(/broken = (\d)/);
    await expect(page.getByLabel("Layer").locator("option:checked")).toContainText(`[r][c][${broken}]`);
  }
  await lab.click("Skip to the end");
  // Without breaking a wall, the search reaches three cells.
  await page.getByLabel("Layer").selectOption("[r][c][0]");
  await expect.poll(() => countDrawn("✓")).toBe(3);

  await editorOf(page).press("ControlOrMeta+End");
  await page.keyboard.insertText("let (");
  await lab.grid(4, 2);
  await lab.click("Block");
  await lab.drag([[1.5, 1.5]]);
  await expect(headline).toHaveText("No result on this maze");
  await expect(page.locator(".on-maze")).toContainText("SyntaxError");
});

test("Cancel says so, and clears the old search", async ({ lab, page }) => {
  await lab.visit("./#check=boj2206");
  await lab.click("Try a wrong solution");
  await expect(page.getByRole("region", { name: "Your search" })).toBeVisible();
  await editorOf(page).press("ControlOrMeta+Home");
  await page.keyboard.insertText("for (;;);\n");
  await lab.click("Check", "Cancel");
  await expect(lab.status).toContainText("Check cancelled");
  await expect(page.locator("[data-verdict], .queue, .fault-line")).toHaveCount(0);
  await expect(lab.button("Play")).toBeDisabled();
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("the code and the result each have the whole screen", async ({ lab, page }) => {
    await lab.visit();
    await paste(page, "boj2206", `${SAMPLE}// mine`);
    expect((await page.locator(".editor").boundingBox()).height).toBeGreaterThan(600);
    await lab.click("Check");
    await expect(page.locator("[data-verdict] samp").last()).toBeInViewport();
    await expect(editorOf(page)).toBeHidden();
    for (const part of [lab.canvas, lab.button("Play"), lab.button("Show the cause")])
      await expect(part).toBeInViewport();
    await lab.click("Show the cause");
    await expect(page.locator(".fault")).toBeInViewport({ ratio: 0.99 });
    await page.getByRole("tab", { name: "Code" }).click();
    await expect(page.locator(".fault-line")).toBeInViewport();
  });
});
