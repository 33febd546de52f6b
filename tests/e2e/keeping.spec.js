import { readFileSync } from "node:fs";
import { mazelab, solved } from "./command.js";
import { expect, Lab, test } from "./lab.js";

async function block(lab, x) {
  await lab.click("Block");
  await lab.grid(5, 2);
  await lab.drag([[x + 0.5, 1.5]]);
}

test("an edited maze is listed, renamed, reopened and deleted, and opening another leaves it", async ({
  lab,
  page,
}) => {
  await lab.open("S...G\n.....");
  await block(lab, 1);
  await lab.click("Examples", /^Sealed in/);
  await expect(lab.status).toContainText("No route");
  await lab.click("Recent");
  await expect(page.locator(".recent li")).toHaveCount(1);
  await page.getByLabel("Name").fill("<i>Mine");
  await page.keyboard.press("Tab");
  await lab.click(/^Open: /);
  await lab.expectAddress("grid").toBe("S...G\n.#...\n");
  await lab.click("Recent");
  await expect(page.getByLabel("Name")).toHaveValue("<i>Mine");
  await lab.click("Delete", "Delete for good", "Close", "Recent");
  await expect(page.getByText("Mazes appear here")).toBeVisible();
});

test("deleting the open maze sticks, and a generated one is kept unedited", async ({ lab, page }) => {
  await lab.visit();
  await lab.click(
    "New",
    "Generate",
    "Skip to the end",
    "Recent",
    "Delete",
    "Delete for good",
    "Close",
    "Recent",
  );
  await expect(page.getByText("Mazes appear here")).toBeVisible();
});

test("a reload straight after quick edits loses none", async ({ lab, page }) => {
  await lab.open("S...G\n.....");
  await block(lab, 0);
  for (const x of [1.5, 2.5, 3.5]) await lab.drag([[x, 1.5]]);
  await page.reload();
  await expect(lab.status).toHaveText(/^4 steps/);
  await lab.expectAddress("grid").toBe("S...G\n####.\n");
});

test("two tabs on one maze keep both versions", async ({ lab, page, context }) => {
  await lab.open("S...G\n.....");
  await block(lab, 0);
  const other = await new Lab(await context.newPage()).visit();
  await other.click("Recent", /^Open: /);
  await block(other, 2);
  await other.expectAddress("grid").toBe("S...G\n#.#..\n");
  await page.bringToFront();
  await block(lab, 4);
  await expect(page.getByText("saved as a copy")).toBeVisible();
  const versions = [];
  for (const index of [0, 1]) {
    const before = page.url();
    await lab.click("Recent");
    await lab
      .button(/^Open: /)
      .nth(index)
      .click();
    if (index) await expect(page).not.toHaveURL(before);
    await lab.click("Share");
    await expect(page.getByText("Link copied")).toBeVisible();
    versions.push(mazelab(["convert", await lab.clipboard(), "--as", "grid"]).out);
  }
  expect(versions).toEqual(["S...G\n#...#\n", "S...G\n#.#..\n"]);
});

test("blocked storage gives a warning, and the page works on", async ({ lab, page }) => {
  await page.addInitScript(() => {
    for (const store of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, store, {
        get: () => {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
  await lab.open("S...G\n.....");
  await block(lab, 1);
  await expect(page.getByText("storage is blocked or full")).toBeVisible();
  await lab.expectAddress("grid").toBe("S...G\n.#...\n");
  await expect(lab.status).toHaveText(/^4 steps/);
});

test("a crashed worker is replaced, with the maze intact", async ({ lab, page }) => {
  await lab.open("S...G\n.....");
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

// What version 1 wrote. These files never change.
const frozen = (name) => readFileSync(`tests/frozen/${name}`, "utf8");

test("a link and a json file of version 1 open whole", () => {
  const document = JSON.parse(frozen("v1.json"));
  for (const name of ["v1.link", "v1.json"]) {
    expect(JSON.parse(mazelab("convert - --as json", frozen(name)).out)).toMatchObject(document);
    expect(solved("", frozen(name))).toMatchObject([{ found: true, steps: 5, turns: 5, doors: 3 }]);
  }
});

test("a saved record of version 1 opens whole", async ({ lab, page }) => {
  await lab.visit();
  await page.evaluate(
    async (record) => {
      for (const one of record.cases) one.packed = Uint8Array.from(one.packed);
      const request = indexedDB.open("mazelab");
      request.onupgradeneeded = () => request.result.createObjectStore("mazes");
      await new Promise((done) => request.addEventListener("success", done));
      const writing = request.result.transaction("mazes", "readwrite");
      writing.objectStore("mazes").put(record, record.id);
      await new Promise((done) => writing.addEventListener("complete", done));
    },
    JSON.parse(frozen("v1.record.json")),
  );
  await lab.click("Recent", "Open: Frozen");
  await expect(lab.status).toHaveText("No route: needs 2 turns; the limit is 1");
  await lab.click("Case 1 yes");
  await expect(lab.status).toHaveText("4 steps · 1 turn · 0 doors");
});
