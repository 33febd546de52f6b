import { everyNth, TRADEOFF_MAZE } from "./command.js";
import { expect, test } from "./lab.js";

test("a trade-off is previewed, picked and carried by the link", async ({ lab, page }) => {
  await lab.open(TRADEOFF_MAZE);
  await lab.unfold("Trade-offs");
  const row = lab.button(/\+2.steps, \+2.turns, −2.doors/);
  await expect(row).toBeVisible();
  await lab.click("Skip to the end");
  const before = await lab.canvas.screenshot();
  await row.hover();
  expect(await lab.canvas.screenshot()).not.toEqual(before);
  await row.click();
  await expect(lab.status).toHaveText("5 steps · 2 turns · 0 doors");
  await expect(page.locator(".dot")).toHaveCount(2);
  await lab.expectAddress("lrud").toBe("DRRRU\n");
});

test("keys, locks, terrain, a heading and limits combine", async ({ lab, page }) => {
  await lab.open("..S.G");
  await lab.grid(5, 1);
  await lab.click("Lock", "C");
  await lab.drag([[3.95, 0.5]]);
  await expect(lab.status).toContainText("cannot be reached");
  await lab.click("Key");
  await lab.drag([[0.5, 0.5]]);
  await expect(lab.status).toHaveText("6 steps · 2 turns · 1 door");
  await lab.click("Start");
  await lab.drag([[2.5, 0.5]]);
  await expect(lab.status).toHaveText("6 steps · 3 turns · 1 door");
  await lab.click("Terrain");
  await lab.drag([[1.5, 0.5]]);
  await lab.click("Minimize cost");
  await lab.unfold("Limits and rules");
  await page.getByLabel("Turn cost").fill("10");
  await expect(lab.status).toHaveText("6 steps · 3 turns · 1 door · cost 44");
  await page.getByLabel("Max doors").fill("0");
  await expect(lab.status).toHaveText("No route: reaching the goal takes at least 1 door (the limit is 0)");
});

for (const [algorithm, example, sentence] of [
  ["mark-once", /^One visited flag/, "(1,2) heading south, 1 turn: dropped, already visited"],
  [
    "drop-ties",
    /^Dropping a tie/,
    "(1,1) heading east, 1 turn: dropped, an equally good path to it is known",
  ],
  ["bfs-counting-doors", /^Shortest is not/, "(2,1), 0 doors: dropped, already visited"],
]) {
  test(`${algorithm} fails on its example, and the link keeps the step and the lesson`, async ({
    lab,
    page,
  }) => {
    await lab.visit();
    await lab.click("Examples", example, "Jump to the mistake");
    await expect(page.locator(".step p").last()).toHaveText(sentence);
    await lab.click("Share");
    await expect(page.getByText("opens at this step")).toBeVisible();
    const link = await lab.clipboard();
    await page.goto("about:blank");
    await lab.visit(link);
    await expect(page.getByText(`Searched with ${algorithm} (flawed)`)).toBeVisible();
    await expect(page.locator(".step p").last()).toHaveText(sentence);
    await expect(page.locator(".step p").last()).toBeInViewport();
    await expect(page.locator(".lesson")).toHaveText(example);
  });
}

test("every example of a search opens and is answered", async ({ lab, page }) => {
  await lab.visit();
  const answers = {
    "Three best routes": /^20 steps/,
    "The long way": /^\d+ steps · 3 turns/,
    "Round the outside": /2 doors/,
    "Sealed in": /cannot be reached/,
    "Keys and locks": /^58 steps/,
    "Mud and diagonals": /cost/,
    "One visited flag per cell": /3 turns/,
    "Dropping a tie": /2 turns/,
    "Shortest is not": /2 doors/,
    "Ties multiply": /^\d\d steps/,
  };
  for (const [title, answer] of everyNth(4, Object.entries(answers))) {
    await lab.click("Examples");
    await expect(page.locator(".cards").first().locator(".card")).toHaveCount(Object.keys(answers).length);
    await lab.click(new RegExp(`^${title}`));
    await expect(page.locator("dialog")).toHaveCount(0);
    await expect(lab.status).toHaveText(answer);
  }
});

test("algorithms are offered where they fit, inspected and compared", async ({ lab, page }) => {
  await lab.open("S.##\n...G", "--minimize turns");
  await lab.unfold("Algorithm");
  const algorithm = page.getByRole("combobox", { name: "Algorithm" });
  await expect(
    algorithm.getByRole("option", { name: "bfs · minimizes another measure", exact: true }),
  ).toBeDisabled();
  await algorithm.selectOption("zero-one-bfs");
  await page.getByLabel("Side by side with").selectOption("drop-ties");
  await expect(page.locator(".caption")).toHaveText([
    /zero-one-bfs 4 steps · 1 turn/,
    /drop-ties 4 steps · 2 turns/,
  ]);
  await lab.unfold("Inspect");
  await lab.click("Rewind", "Step forward");
  await expect(page.locator(".states").first().locator("li")).toHaveText([
    "(0,1) heading south, 0 turns",
    "(1,0) heading east, 0 turns",
  ]);
  await lab.click("Skip to the end");
  await lab.grid(4, 2);
  await page.mouse.move(lab.at(1.5, 1.5).x, lab.at(1.5, 1.5).y);
  await expect(page.locator(".states").last().locator("li")).toHaveText([
    /heading east, 1 turn/,
    /heading south, 1 turn/,
  ]);
  await lab.click("Compare all");
  await expect(page.getByRole("row", { name: /^drop-ties/ })).toContainText(/2 turns.* ms/);
  await lab.click(/^mark-once/);
  await lab.choose("Shortest");
  await expect(page.getByText("Switched back to auto")).toBeVisible();
  await expect(lab.status).toHaveText(/^4 steps/);
});
