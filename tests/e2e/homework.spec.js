// Following an algorithm as a textbook does, and being told what a question needs.

import { everyNth } from "./command.js";
import { expect, test } from "./lab.js";

test.use({ reducedMotion: "reduce" });

const counter = (within, name) => within.locator("dt", { hasText: name }).locator("+ dd");

test("a press is an expansion, and A* shows g, h and f, its line and why a cell waits twice", async ({
  lab,
  page,
}) => {
  await lab.open("S...\n..#.\n.##.\n..#G", "--algorithm astar --minimize steps --heuristic zero");
  await lab.unfold("Inspect");
  await expect(page.getByText("The goal is found.")).toBeVisible();
  await expect(page.locator(".pseudocode [aria-current]")).toContainText("if u is the goal");
  const expansions = Number(await counter(page, "Expanded").textContent());
  await lab.click("Rewind");
  for (let presses = 1; presses <= expansions; presses += 1) {
    await lab.click("Step forward");
    await expect(counter(page, "Expanded")).toHaveText(String(presses));
    if (presses === 3) await expect(page.locator(".step")).toContainText("This state is in the queue twice");
  }
  await expect(page.getByText("The goal is found.")).toBeVisible();

  await lab.unfold("Algorithm");
  await page.getByLabel("Heuristic").selectOption("manhattan");
  await expect(page.locator(".step")).toContainText("f 6 = g 6 + h 0");
  await lab.click("Rewind", "Next event", "Next event");
  await expect(page.locator(".step")).toContainText("(0,0), f 6 = g 0 + h 6: popped");
  await expect(page.locator(".pseudocode [aria-current]")).toContainText("pop the least f");
});

test("side by side, each search has its own step and settings, which a link and a reload keep", async ({
  lab,
  page,
}) => {
  await lab.open("S.....\n......\n.....G", "--algorithm bfs --minimize steps");
  await lab.unfold("Algorithm");
  await page.getByLabel("Side by side with").selectOption("astar");
  await page.getByLabel("Weight (second)").fill("2");
  await lab.unfold("Inspect");
  const [left, right] = ["bfs", "astar"].map((name) => page.getByRole("region", { name, exact: true }));
  await expect(counter(right, "Expanded")).toHaveText("8");
  await lab.click("Rewind", "Step forward", "Step forward", "Step forward");
  await page.locator("canvas").nth(1).hover();
  await expect(page.getByLabel("Pseudocode of astar")).toBeVisible();
  await lab.button("Share").hover();
  await expect(page.getByLabel("Pseudocode of bfs")).toBeVisible();
  await page.locator("canvas").nth(1).click();
  await lab.click("Previous event");
  await expect(counter(left, "Expanded")).toHaveText("3");
  await expect(right).toContainText("f 12 = g 2 + h 10");
  const [link, shown] = [await lab.copy("Share"), await page.locator(".searches").textContent()];
  for (const again of [() => page.reload(), () => page.goto("about:blank").then(() => page.goto(link))]) {
    await again();
    await expect(page.locator(".searches")).toHaveText(shown);
  }
});

test("limits say what each needs, and no search borrows another's numbers", async ({ lab, page }) => {
  await lab.visit();
  await lab.unfold("Limits and rules");
  await expect(page.getByText("a reversal is two")).toBeVisible();
  await page.getByLabel("Max turns").fill("4");
  await page.getByLabel("Max doors").fill("1");
  await lab.click("Solve");
  await expect(lab.status).toHaveText(
    "No route: with at most 1 door, it takes 12 turns; with at most 4 turns, the goal cannot be reached",
  );
  await page.getByLabel("Max doors").fill("0");
  await expect(lab.status).toHaveText(
    "No route: reaching the goal takes at least 5 turns (the limit is 4) and 1 door (the limit is 0)",
  );
  await page.getByLabel("Max doors").fill("1");
  await page.getByLabel("Max turns").fill("5");
  await expect(lab.status).toHaveText(
    "No route: with at most 1 door, it takes 12 turns; with at most 5 turns, it takes 6 doors",
  );
  await page.getByLabel("Max turns").fill("");
  await lab.unfold("Algorithm");
  await lab.click("Compare all");
  await expect(page.getByRole("row", { name: /^dijkstra/ })).toContainText("switches to pareto");
  await lab.click("Close");
  await page.getByLabel("Max doors").fill("");
  await page.getByLabel("Max steps").fill("21");
  await lab.click("Compare all");
  await expect(page.getByRole("row", { name: /^dfs/ })).toContainText(
    "finds only a route that exceeds a limit: 38 steps",
  );
});

test("presets break ties, and a pick is shown, travels as one and ends with the question", async ({
  lab,
  page,
}) => {
  await lab.visit();
  await lab.click("Solve");
  await expect(lab.status).toHaveText("20 steps · 9 turns · 4 doors");
  await lab.choose("Fewest doors");
  await expect(lab.status).toHaveText("24 steps · 12 turns · 1 door");
  await lab.unfold("Trade-offs");
  await page.getByRole("row", { name: /^24 5 6/ }).click();
  await expect(lab.status).toHaveText("24 steps · 5 turns · 6 doors");
  const link = await lab.copy("Share");
  await page.goto("about:blank");
  await lab.visit(link);
  await expect(lab.status).toHaveText("24 steps · 5 turns · 6 doors");
  await expect(lab.button("Drop the picked trade-off")).toBeVisible();
  await expect(page.locator("summary", { hasText: "Limits and rules" })).toHaveText("Limits and rules");
  await lab.choose("Fewest doors");
  await expect(lab.status).toHaveText("24 steps · 12 turns · 1 door");
  await expect(lab.button("Drop the picked trade-off")).toHaveCount(0);
});

test("a flawed search leaves the judge's output alone", async ({ lab, page }) => {
  await lab.open("1\n4 5\n..*..\n....*\n...*.\n*....\n2 1 1 5 4", "--algorithm mark-once");
  await expect(lab.status).toContainText("mark-once finds no route");
  await expect(page.locator(".judge samp")).toHaveText("yes");
});

test("an example keeps its lesson, and each flawed one has its jump", async ({ lab, page }) => {
  await lab.visit();
  const flawed = [
    "One visited flag per cell",
    "Dropping a tie",
    "Shortest is not fewest",
    "Break one wall",
    "Detour for fuel",
    "Ignore the fewest arrows",
    "At most three straight",
    "Few steps west",
    "Walk free, jump at a price",
  ];
  for (const title of everyNth(4, flawed)) {
    await lab.click("Examples", new RegExp(`^${title}`));
    await expect(page.locator(".lesson")).toContainText(title);
    await expect(lab.button("Jump to the mistake")).toBeVisible();
  }
  await expect(page.getByLabel("Legend")).toContainText("The best route");
  await page.reload();
  await expect(page.locator(".lesson")).toContainText(flawed.at(-1));
  await lab.click("Examples", /^Keys and locks/, "See a search go wrong");
  await expect(page.locator(".step p").last()).toContainText("dropped, already visited");
  await lab.click("Examples");
  await expect(page.locator(".thumbnail img")).toHaveCount(await page.locator(".card").count());
});

test("trade-offs say why there are none", async ({ lab, page }) => {
  await lab.open("...\n..G");
  await lab.unfold("Trade-offs");
  await expect(page.locator("details[open]")).toContainText("The maze has no start.");
});

test("Inspect brings the queue into view, and a click on a cell keeps the maze and the step", async ({
  lab,
  page,
}) => {
  await lab.visit();
  await lab.unfold("Algorithm");
  await lab.unfold("Inspect");
  await expect(page.getByText("The goal is found.")).toBeVisible();
  await lab.click("Rewind", "Step forward", "Step forward");
  await expect(page.locator(".search .states li").first()).toBeInViewport();
  await lab.canvas.click();
  await expect(counter(page, "Expanded")).toHaveText("2");
  await expect(lab.button("Undo")).toBeDisabled();
  await page.getByText("Inspect", { exact: true }).click();
  await expect(lab.button("Wall")).toHaveAttribute("aria-pressed", "true");
});

test("Compare all names the heuristic on screen, and uses none that is left over", async ({ lab, page }) => {
  await lab.open("S.....\n......\n.....G", "--algorithm astar --heuristic zero");
  await lab.unfold("Algorithm");
  const expectAstar = async (name, expanded) => {
    await lab.click("Compare all");
    const cells = page.getByRole("row", { name: /^astar/ }).getByRole("cell");
    await expect(cells.nth(0)).toHaveText(name);
    await expect(cells.nth(2)).toHaveText(expanded);
    await lab.click("Close");
  };
  await expectAstar(/exact · Zero$/, "18");
  await page.getByLabel("Algorithm", { exact: true }).selectOption("bfs");
  await expectAstar(/exact$/, "8");
});

test("the lowest pass shows the highest cell so far", async ({ lab, page }) => {
  await lab.visit();
  await lab.click("Examples", /^The lowest pass/);
  const [, highest] = /highest (\d+)/.exec(await lab.status.filter({ hasText: "highest" }).textContent());
  await lab.unfold("Inspect");
  await page.getByRole("slider", { name: "Position" }).press("End");
  await expect(page.locator(".search .step")).toContainText(`highest ${highest}`);
});
