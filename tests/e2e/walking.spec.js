import { TRADEOFF_MAZE } from "./command.js";
import { expect, test } from "./lab.js";

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key.length > 5 || key === "h" ? key : `Arrow${key}`);
}

test("a walk is tallied, taken back and held against the best route", async ({ lab, page }) => {
  await lab.open(TRADEOFF_MAZE, "--minimize doors,steps");
  await lab.click("Walk it yourself");
  await expect(lab.status).toHaveText("0 steps · 0 turns · 0 doors");
  await press(page, "Up");
  await expect(page.locator(".result .bad")).toBeVisible();
  await press(page, "Right", "Right", "Right");
  await expect(lab.status).toHaveText("3 steps · 0 turns · 2 doors");
  await expect(page.getByText("5 steps · 2 turns · 0 doors")).toBeVisible();
  await press(page, "Backspace", "Backspace", "Backspace");
  // Caps Lock is on.
  await page.keyboard.press("H");
  await expect(page.locator(".moves .primary")).toHaveText("↓");
  await press(page, "Down", "Right", "Right", "Right", "Up");
  await expect(page.locator(".result .good")).toBeVisible();

  await page.reload();
  await lab.click("Stop walking");
  await expect(lab.status).toHaveText("5 steps · 2 turns · 0 doors");
  await lab.choose("Shortest");
  await expect(lab.status).toHaveText(/^3 steps/);
});

test("a link sets a task, hides the answer, and cannot be drawn on", async ({ lab, page }) => {
  await lab.open("S..\n...\n..G", "--max-turns 1 --play");
  await expect(page.getByText("At most 1 turn.")).toBeVisible();
  await expect(lab.status).toHaveText(/^0 steps/);
  await lab.grid(3, 3);
  await lab.drag([
    [0.5, 2.5],
    [2.5, 2.5],
  ]);
  await expect(lab.status).toHaveText(/^1 step /);
  await lab.drag([[1.5, 1.5]]);
  await press(page, "h");
  await expect(page.locator(".result .bad")).toBeVisible();
  await press(page, "Right", "Down");
  await expect(lab.status).toHaveText(/^4 steps · 3 turns/);
  await expect(page.locator(".result .good")).toHaveCount(0);
  await page.reload();
  await expect(lab.status).toHaveText(/^4 steps · 3 turns/);
  await lab.click("Restart");
  await expect(lab.status).toHaveText(/^0 steps/);
  await lab.expectAddress("grid").toBe("S..\n...\n..G\n");
});

test("the arrows keep their places, and a cost that is asked for is always tallied", async ({
  lab,
  page,
}) => {
  await lab.open("S..\n..G", "--minimize cost --turn-cost 2 --play");
  await expect(page.locator(".moves button:enabled")).toHaveText(["↓", "→"]);
  await lab.click("↓");
  await expect(lab.status).toHaveText("1 step · 0 turns · 0 doors · cost 1");
  await expect(page.locator(".moves button")).toHaveText(["←", "↑", "↓", "→"]);
  await expect(page.locator(".moves button:enabled")).toHaveText(["↑", "→"]);
});

test("a walker rolls, and runs no longer than the rules allow", async ({ lab, page }) => {
  await lab.open("S...\n....\n...G", "--roll stop --play");
  await expect(lab.status).toHaveText(/^0 steps/);
  await press(page, "Right");
  await expect(lab.status).toHaveText(/^3 steps/);
  await lab.open("S....\n....G", "--runs 1,3 --play");
  await expect(lab.status).toHaveText(/^0 steps/);
  await press(page, "Right", "Right", "Right", "Right", "Down", "Right");
  await expect(lab.status).toHaveText("5 steps · 2 turns · 0 doors");
  await expect(page.locator(".result .good")).toBeVisible();
});

test("a case's chip follows its maze, whether or not that is solved", async ({ lab, page }) => {
  await lab.visit();
  await lab.paste("2\n1 3\n.*.\n1 1 1 3 1\n1 3\n.*.\n1 1 1 3 1\n");
  const chips = page.locator(".cases samp");
  await expect(chips).toHaveText(["no", "no"]);
  await lab.click("Walk it yourself", "Stop walking");
  await lab.grid(3, 1);
  for (const next of [/^Case 2/, /^Case 1/]) {
    await lab.click("Block");
    await lab.drag([[1.5, 0.5]]);
    await lab.click(next);
  }
  await expect(chips).toHaveText(["yes", "yes"]);
  await page.reload();
  await expect(chips).toHaveText(["yes", "yes"]);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await expect(chips).toHaveText(["no", "no"]);
});
