// What the playground says about a search is true and in view, and it can be printed and embedded.

import { expect, test } from "./lab.js";

const OPEN_GRID = "S....\n.....\n.....\n....G";

test("the explanation scrolls into view for every example, which starts with Pan", async ({ lab, page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await lab.visit();
  await lab.unfold("Limits and rules");
  for (const example of [/^One visited flag/, /^At most three straight/]) {
    await lab.click("Examples", example);
    await expect(page.locator(".lesson")).toHaveText(example);
    await lab.click("Jump to the mistake");
    await expect(page.locator(".step p").last()).toBeInViewport({ ratio: 0.99 });
    await expect(lab.button("Pan")).toHaveAttribute("aria-pressed", "true");
  }
  await expect(page.locator(".step p").last()).toHaveText(/a run of \d: dropped/);
});

test("the steps of a search are described truly", async ({ lab, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await lab.open(OPEN_GRID, "--algorithm bidirectional");
  await lab.unfold("Inspect");
  await expect(page.locator(".step .queued").last()).toContainText("the two searches meet here");

  await lab.open("S..\n...", "--goal none --algorithm dijkstra");
  await expect(page.locator(".pseudocode [aria-current]")).toHaveText("return every distance");
  await expect(page.locator(".pseudocode")).not.toContainText("goal");
  await lab.click("中文");
  await expect(page.locator(".pseudocode")).toContainText("for u 的每个邻居 v");
  await expect(page.locator("summary .note").getByText("Dijkstra", { exact: true })).toBeVisible();
});

test("the panel says what it does by itself", async ({ lab, page }) => {
  await lab.open(OPEN_GRID, "--algorithm astar");
  await lab.unfold("Algorithm");
  const heuristic = page.getByLabel("Heuristic").locator("option:checked");
  await expect(heuristic).toHaveText("Manhattan (tightest exact)");
  await lab.unfold("Limits and rules");
  await page.getByLabel("Diagonal moves").check();
  await expect(heuristic).toHaveText("Chebyshev (tightest exact)");
  await page.getByLabel("Algorithm", { exact: true }).selectOption("auto");
  await page.getByLabel("Side by side with").selectOption("bfs");
  await page.getByLabel("Max turns").fill("1");
  await expect(
    page.getByText("The second search was closed, because bfs does not support a limit"),
  ).toBeVisible();

  await page.getByLabel("Add a rule").press("ArrowDown");
  await page.keyboard.press("Escape");
  await expect(page.locator(".setting")).toHaveCount(0);

  await lab.unfold("Trade-offs");
  await lab.click("New", /^Blank/);
  await expect(page.getByText("Press Solve to list the trade-offs.")).toBeVisible();
});

test("shrinking keeps the start and the goal apart, and a name keeps its dots", async ({ lab, page }) => {
  await lab.visit();
  await lab.upload({ name: "Homework 3.2", mimeType: "text/plain", buffer: Buffer.from(".....\n...SG\n") });
  await lab.unfold(/^Maze/);
  await page.getByLabel("Width").fill("3");
  await lab.click("Resize");
  await expect(page.getByText("has been moved inside")).toBeVisible();
  await expect(lab.status).toHaveText(/^1 step/);
  await lab.click("Export");
  await page.getByLabel("Format").selectOption("json");
  const [download] = await Promise.all([page.waitForEvent("download"), lab.click("Download")]);
  expect(download.suggestedFilename()).toBe("Homework 3.2.json");
});

test("the browser's own Print has the maze and its answer, and no controls", async ({ lab, page }) => {
  await lab.open(OPEN_GRID);
  await expect(lab.status).toHaveText(/^7 steps/);
  await page.emulateMedia({ media: "print" });
  for (const part of [lab.canvas, lab.status]) await expect(part).toBeVisible();
  await expect(page.locator(":is(button, input, select, summary):visible")).toHaveCount(0);
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("a printed lesson says that its route is not the best", async ({ lab, page }) => {
  await lab.visit();
  await lab.click("Examples", /^One visited flag/);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText(/^Not the best/)).toBeVisible();
  await expect(page.locator(".lesson strong")).toBeVisible();
});

test("Share offers a frame that has only the maze, the result and the timeline", async ({ lab, page }) => {
  await lab.open(OPEN_GRID);
  await lab.click("Share");
  const html = await lab.copy(/^Copy an <iframe>/);
  await page.goto("licences.txt");
  await page.evaluate(
    (frame) => document.body.replaceChildren(document.createRange().createContextualFragment(frame)),
    html,
  );
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("status")).toHaveText(/^7 steps/);
  await expect(frame.getByRole("button")).toHaveCount(5);
  expect((await frame.locator("canvas").boundingBox()).height).toBeGreaterThan(330);
  await frame.locator("canvas").press("b");
  await frame.locator("canvas").click();
  await expect(frame.getByRole("link", { name: "Open in Mazelab" })).toHaveAttribute("href", /^\/#v2/);
  await expect(frame.getByRole("status")).toHaveText(/^7 steps/);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("every section can be seen, and a tap inspects", async ({ lab, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await lab.open(OPEN_GRID);
    await expect(lab.status).toHaveText(/^7 steps/);
    for (const section of await page.locator(".more :is(summary, .section)").all())
      await expect(section).toBeInViewport({ ratio: 0.99 });
    await lab.grid(5, 4);
    await page.touchscreen.tap(lab.at(0.5, 0.5).x, lab.at(0.5, 0.5).y);
    await expect(page.getByText("Labels at (0,0)")).toBeInViewport();
  });
});
