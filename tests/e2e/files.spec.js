import { readFileSync } from "node:fs";
import { corpus, mazelab, TRADEOFF_MAZE } from "./command.js";
import { expect, test } from "./lab.js";

async function downloaded(lab, button = "Download") {
  const [file] = await Promise.all([lab.page.waitForEvent("download"), lab.click(button)]);
  return readFileSync(await file.path());
}

test("a file can be dropped, and text pasted anywhere", async ({ lab, page }) => {
  await lab.visit();
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["\ufeffS,0,0\r\n1,1,G\r\n"], "<b>sheet.csv"));
    return data;
  });
  await page.dispatchEvent("canvas", "drop", { dataTransfer });
  await expect(lab.status).toHaveText(/^3 steps/);
  await page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    mazelab("link - --base https://example.org/", "S....G").out,
  );
  await page.keyboard.press("Control+v");
  await expect(lab.status).toHaveText(/^5 steps/);
});

test("a grid that is also a judge's input offers that reading", async ({ lab }) => {
  await lab.visit();
  await lab.paste("#####\n#E.S#\n#####");
  await lab.click("Read as Advent of Code 2024, day 16");
  await expect(lab.status).toContainText("cost 2,002");
});

test("export refuses, converts and downloads", async ({ lab, page }) => {
  await lab.open(TRADEOFF_MAZE.replaceAll("D", "|"));
  await lab.click("Export");
  expect(JSON.parse(await downloaded(lab)).goals).toEqual([[3, 0]]);
  await page.getByLabel("Format").selectOption("grid");
  await expect(page.getByText("grid cannot hold this maze's thin walls")).toBeVisible();
  await expect(lab.button("Download")).toBeDisabled();
  await page.getByLabel("Convert between").check();
  await expect(page.getByLabel("Preview")).toHaveValue(
    "#########\n#S#...#G#\n#.#####.#\n#.......#\n#########\n",
  );
  await page.getByLabel("Format").selectOption("lc1091");
  await page.getByLabel("Convert between").check();
  await expect(page.getByText("open it with the format LeetCode 1091")).toBeVisible();
  await expect(page.getByText(/lc1091 adds diagonal moves/)).toBeVisible();
  await page.getByLabel("Format").selectOption("svg");
  await page.getByLabel("Title").fill("<img src=x> & co");
  const lines = (await downloaded(lab)).toString().replace(/<\/text>\n<text[^>]*>/g, "");
  expect(lines).toContain("&lt;img src=x&gt; &amp; co");
});

test("a generated maze is the command's, is carved on the timeline, and is read back from its picture", async ({
  lab,
  page,
}) => {
  const expected = mazelab("generate wilson --size 16x12 --seed 5").out;
  await lab.visit();
  await lab.click("New");
  await page.getByLabel("Generator").selectOption("wilson");
  await page.getByLabel("Seed").fill("5");
  await lab.click("Generate", "Pause");
  await lab.expectAddress("drawing").toBe(expected);
  await lab.click("Export");
  await page.getByLabel("Format").selectOption("png");
  await page.getByLabel("Title").fill("Worksheet 1");
  const buffer = await downloaded(lab);
  await lab.click("Close", "New", /^Blank/);
  await lab.upload({ name: "sheet.png", mimeType: "image/png", buffer });
  await lab.expectAddress("drawing").toBe(expected);
});

test("a map opens with its scenarios", async ({ lab, page }) => {
  const map = corpus("movingai", "Berlin_0_256.map");
  await lab.visit();
  await lab.upload([`${map}.scen`, map]);
  await page.getByLabel(/^Scenario/).fill("500");
  const cost = Number(readFileSync(`${map}.scen`, "utf8").split("\n")[500].split("\t")[8]).toFixed(3);
  await expect(page.getByText(`Published cost: ${cost}`)).toBeVisible();
  await expect(lab.status).toContainText(`cost ${cost}`);
});

test("a maze too big for a link offers its file, says that its trace is coarse, and survives a reload", async ({
  lab,
  page,
}) => {
  await lab.visit();
  await lab.upload({
    name: "big.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(mazelab("generate obstacles --size 2900 --seed 1 --density 0.3").out),
  });
  await lab.choose("Fewest turns");
  await lab.click("Skip to the end");
  await expect(page.getByText("the recording has less detail")).toBeVisible();
  const answer = await lab.status.textContent();
  await lab.click("Share");
  await expect(page.getByText("too big for a link")).toBeVisible();
  expect(JSON.parse(await downloaded(lab, "Download the file")).cells).toHaveLength(2900);
  expect(new URL(page.url()).hash).toBe("");
  await page.reload();
  await expect(lab.status).toHaveText(answer);
});
