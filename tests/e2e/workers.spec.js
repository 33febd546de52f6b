import { mazelab } from "./command.js";
import { expect, test } from "./lab.js";

test("a crashed worker is replaced, with the maze intact", async ({ lab, page }) => {
  await lab.open("S...G\n.....", "--algorithm dijkstra");
  await expect(lab.button("Skip to the end")).toBeEnabled();
  await page.workers()[0].evaluate(() => {
    Uint8Array.prototype.set = () => {
      throw new RangeError("Out of memory");
    };
  });
  await lab.click("Solve");
  await expect(lab.status).toContainText("was restarted");
  await lab.click("Solve");
  await expect(lab.status).toHaveText(/^4 steps/);
});

test("a long search shows progress and can be cancelled or superseded", async ({ lab, page }) => {
  await lab.open(mazelab("generate backtracker --size 250 --seed 1").out, "--algorithm bellman-ford");
  await expect(page.getByText(/states searched/)).toBeVisible();
  await lab.click("Cancel");
  await expect(lab.status).toHaveText("Stopped.");
  await lab.click("Solve");
  await lab.unfold("Algorithm");
  await page.getByRole("combobox", { name: "Algorithm" }).selectOption("bfs");
  await expect(lab.status).toHaveText(/steps/);
});
