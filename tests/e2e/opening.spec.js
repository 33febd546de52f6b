// Saying in the page what a file's symbols or a picture's parts mean.

import sharp from "sharp";
import { mazelab } from "./command.js";
import { expect, test } from "./lab.js";

const FOLDER = "tests/cases/files";

test("Open shows a file as read, and a menu or one click changes that", async ({ lab, page }) => {
  await lab.visit();
  await lab.upload(`${FOLDER}/one-is-open-marked.txt`);
  await expect(page.getByLabel(/^“1”/)).toHaveValue("wall");
  await lab.click("Swap walls and open cells");
  await expect(page.getByLabel(/^“0”/)).toHaveValue("wall");
  await lab.click("Load");
  await expect(lab.status).toHaveText(/^7 steps/);

  // What was said of one text is not applied to the next.
  await lab.click("Open");
  await page.getByRole("textbox").fill("S0~0G\n01110\n00000");
  await expect(page.getByText("Unknown symbol in column 3: “~”")).toBeVisible();
  await expect(page.getByLabel(/^“1”/)).toHaveValue("wall");
  await page.getByLabel(/^“~”/).selectOption("price");
  await page.getByRole("spinbutton").fill("3");
  await lab.click("Load");
  await lab.expectAddress("grid").toBe("S.3.G\n.###.\n.....\n");
});

test("a pasted guess is said, with the other reading one click away", async ({ lab, page }) => {
  await lab.visit();
  await page.evaluate(() => navigator.clipboard.writeText("S 1 0\n0 1 0\n0 1 G"));
  await page.keyboard.press("Control+v");
  await expect(page.getByText("could also be the other way round")).toBeVisible();
  await lab.click("Swap walls and open cells");
  await expect(lab.status).toHaveText(/^4 steps/);
});

test("UTF-16, a binary maze and scenarios with a bad line all open", async ({ lab, page }) => {
  await lab.visit();
  await lab.upload(`${FOLDER}/utf16.txt`);
  await expect(lab.status).toHaveText(/^5 steps/);
  await lab.upload(`${FOLDER}/mouse.maz`);
  await expect(lab.status).toHaveText(/^14 steps/);
  await lab.upload([`${FOLDER}/one-bad.scen`, `${FOLDER}/one-bad.map`]);
  await expect(page.getByText("Skipped this scenario")).toBeVisible();
  await expect(page.getByText("Published cost")).toBeVisible();
});

test("four corners crop a picture to one of its mazes", async ({ lab, page }) => {
  await lab.visit();
  await lab.upload(`${FOLDER}/two-mazes.png`);
  await expect(page.getByText("Crop it to one")).toBeVisible();
  const box = await page.getByAltText("The picture").boundingBox();
  for (const [name, y] of [
    ["Top right corner", box.y],
    ["Bottom right corner", box.y + box.height],
  ]) {
    await lab.button(name).hover();
    await page.mouse.down();
    await page.mouse.move(box.x + 0.47 * box.width, y);
    await page.mouse.up();
  }
  await expect(page.getByText("9×6 cells")).toBeVisible();
  await lab.click("Use this maze");
  const left = await sharp(`${FOLDER}/two-mazes.png`)
    .extract({ left: 0, top: 0, width: 240, height: 164 })
    .toBuffer();
  await lab.expectAddress("drawing").toBe(mazelab("convert - --as drawing", left).out);
});

test("a picture too detailed to draw is refused as PNG, and still saved as SVG", async ({ lab, page }) => {
  await lab.visit();
  const buffer = Buffer.from(mazelab("generate eller --size 700 --seed 1").out);
  await lab.upload({ name: "fine.txt", mimeType: "text/plain", buffer });
  await expect(page.locator("dialog")).toHaveCount(0);
  await lab.click("Export");
  await page.getByLabel("Format").selectOption("png");
  await expect(page.getByText("too detailed for a browser")).toBeVisible();
  await expect(lab.button("Download")).toBeDisabled();
  await page.getByLabel("Format").selectOption("svg");
  await expect(page.getByText("too detailed to read")).toBeVisible();
  await expect(lab.button("Download")).toBeEnabled();
});
