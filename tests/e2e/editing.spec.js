// A change alters what it was meant to and nothing else, and Undo takes back just that.

import { HDU_INPUT, mazelab } from "./command.js";
import { expect, test } from "./lab.js";

const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const MAP = [
  file("field.map", "type octile\nheight 3\nwidth 5\nmap\n@....\n.....\n.....\n"),
  file("field.map.scen", "version 1\n0 field.map 5 3 1 0 4 0 3\n0 field.map 5 3 0 2 2 1 2.41421\n"),
];

test("a heading, a preset and a typed limit are each one step of undo", async ({ lab, page }) => {
  await lab.open("S...G\n.....");
  await lab.grid(5, 2);
  await lab.click("Block");
  await lab.drag([[2.5, 0.5]]);
  await lab.click("Start");
  await lab.drag([[0.5, 0.5]]);
  await lab.choose("Fewest turns");
  await lab.unfold("Limits and rules");
  await page.getByLabel("Max steps").pressSequentially("125");
  await lab.click("Undo");
  await expect(page.getByLabel("Max steps")).toHaveValue("");
  await lab.click("Undo");
  await expect(page.getByRole("radio", { name: "Shortest" })).toBeChecked();
  await expect(page.getByLabel("Starting heading")).toHaveValue("north");
  await lab.click("Undo");
  await expect(page.getByLabel("Starting heading")).toHaveValue("");
  await expect(lab.status).toHaveText(/^6 steps/);
});

test("Undo turns to the case that was changed, and gets past a switch back to auto", async ({
  lab,
  page,
}) => {
  await lab.visit();
  await lab.paste(HDU_INPUT);
  await lab.unfold("Algorithm");
  const algorithm = page.getByRole("combobox", { name: "Algorithm" });
  await algorithm.selectOption("rays");
  await lab.choose("Shortest");
  await expect(algorithm).toHaveValue("auto");
  await lab.click("Case 2 no", "Undo");
  await expect(lab.button("Case 1 yes")).toHaveAttribute("aria-pressed", "true");
  await expect(algorithm).toHaveValue("rays");
});

test("a scenario is a step of its own, and its cost shows only while it applies", async ({ lab, page }) => {
  const [scenario, published] = [page.getByLabel(/^Scenario/), page.getByText("Published cost")];
  await lab.visit();
  await lab.upload(MAP);
  await expect(published).toHaveText("Published cost: 3");
  await lab.grid(5, 3);
  await lab.drag([[2.5, 0.5]]);
  await expect(published).toHaveCount(0);
  await scenario.fill("2");
  await lab.click("Undo");
  await expect(scenario).toHaveValue("1");
  await expect(lab.status).toContainText("cost 4.414");
  await lab.click("Undo");
  await expect(published).toBeVisible();
  await lab.drag([
    [4.5, 0.5],
    [4.5, 1.5],
  ]);
  await expect(published).toHaveCount(0);
  await scenario.fill("2");
  await expect(published).toHaveText("Published cost: 2.414");
  await lab.choose("Fewest turns");
  await expect(published).toHaveCount(0);
});

test("export writes every case or says that it does not, and json keeps scenarios", async ({ lab, page }) => {
  const preview = page.getByLabel("Preview");
  await lab.visit();
  await lab.paste(HDU_INPUT);
  await lab.click("Case 2 no", "Export");
  await expect(preview).toHaveValue(/"cases"/);
  expect(mazelab("convert - --as hdu1728", await preview.inputValue()).out).toBe(HDU_INPUT);
  await page.getByLabel("Format").selectOption("hdu1728");
  await expect(preview).toHaveValue(HDU_INPUT);
  await page.getByLabel("All 2 cases").uncheck();
  await expect(preview).toHaveValue(/^1\n3 3\n/);
  await page.getByLabel("Format").selectOption("grid");
  await expect(page.getByText("only case 2 is written")).toBeVisible();
  await lab.click("Close");

  await lab.upload(MAP);
  await expect(page.getByText("Published cost: 3")).toBeVisible();
  await lab.click("Export");
  await expect(page.getByText("The scenarios are left out")).toBeVisible();
  await page.getByLabel("Format").selectOption("json");
  await expect(preview).toHaveValue(/"scenarios"/);
  const text = await preview.inputValue();
  await lab.click("Close", "New", /^Blank/);
  await lab.paste(text);
  await page.getByLabel(/^Scenario/).fill("2");
  await expect(page.getByText("Published cost: 2.414")).toBeVisible();
});

test("guards painted into an HDU 1242 case that had none count", async ({ lab, page }) => {
  await lab.visit();
  await lab.paste("2 4\nr..a\n....\n");
  await expect(page.getByText("Output: 3")).toBeVisible();
  await page.reload();
  await lab.click("Terrain", "9");
  await lab.grid(4, 2);
  await lab.drag([[1.5, 0.5]]);
  await expect(lab.status).toHaveText(/^5 steps/);
});

test("POJ 2049's plane stays open, and stays put, when its edge is drawn on", async ({ lab, page }) => {
  // One room, whose only door opens away from the origin.
  await lab.visit();
  await lab.paste("4 1\n1 1 0 1\n1 2 0 1\n1 1 1 1\n2 1 1 1\n2 1 1\n1.5 1.5\n-1 -1");
  await expect(page.getByText("Output: 1")).toBeVisible();
  // The plane has no border, so positions are from the room's top left corner.
  await lab.grid(1, 1);
  for (const edge of [
    [1.5, 1],
    [1, -0.5],
    [-0.5, 1],
    [0, 1.5],
  ])
    await lab.drag([edge]);
  await expect(lab.status).toHaveText(/1 door$/);
  await expect(page.getByText("Output: 1")).toBeVisible();
  await page.mouse.move(lab.at(0.5, 0.5).x, lab.at(0.5, 0.5).y);
  await expect(page.locator(".coordinates")).toHaveText("(1,1)");
  await lab.expectAddress("poj2049").toBe("4 1\n0 1 0 3\n1 2 0 1\n1 0 1 2\n2 1 1 2\n2 1 1\n1.5 1.5\n-1 -1\n");
});
