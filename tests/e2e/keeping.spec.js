import { HDU_INPUT, mazelab } from "./command.js";
import { expect, Lab, test } from "./lab.js";
import { linkOf, savedDrawings, savedRecords } from "./saved.js";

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

const expectSaved = (page) => expect.poll(() => savedDrawings(page));

test("Back shows an earlier version, and leaves the later one saved", async ({ lab, page }) => {
  await lab.open("S...G\n.....");
  await block(lab, 0);
  await lab.visit(linkOf("S.G"));
  await lab.click("Recent", /^Open: /);
  await block(lab, 2);
  await page.goBack();
  await expect(lab.status).toHaveText(/^2 steps/);
  await page.goBack();
  await expect(page.getByText("an earlier version")).toBeVisible();
  await lab.expectAddress("grid").toBe("S...G\n#....\n");
  await lab.click("Show the latest");
  await lab.expectAddress("grid").toBe("S...G\n#.#..\n");
  await expectSaved(page).toEqual(["..... #.#.."]);
});

test("a reloaded tab keeps what a closed one drew, and opening either version copies nothing", async ({
  lab,
  page,
  context,
}) => {
  await lab.open("S...G\n.....");
  await block(lab, 0);
  const other = await new Lab(await context.newPage()).visit();
  await other.click("Recent", /^Open: /);
  await block(other, 2);
  await other.page.close();
  await page.reload();
  await lab.choose("Fewest turns");
  await expect(page.getByText("saved as a copy.")).toBeVisible();
  for (const name of ["Open: Shared maze", "Open: Shared maze (copy)", "Open: Shared maze"])
    await lab.click("Recent", name);
  await lab.expectAddress("grid").toBe("S...G\n#.#..\n");
  await expectSaved(page).toEqual(["..... #....", "..... #.#.."]);
});

test("two tabs on two cases of one input keep both", async ({ lab, page, context }) => {
  await lab.visit();
  await lab.paste(HDU_INPUT);
  await expect(lab.button("Case 1 yes")).toBeVisible();
  const other = await new Lab(await context.newPage()).visit();
  await other.click("Recent", /^Open: /, "Case 2 no");
  await other.grid(3, 3);
  await other.drag([[1.5, 0.5]]);
  await other.page.close();
  await page.reload();
  await lab.choose("Shortest");
  await expectSaved(page).toEqual(["..## .... | ... .#. ..."]);
  expect((await savedRecords(page))[0].cases[0].question.minimize).toEqual(["steps"]);
});

test("a slow save of a large maze does not land on a later one", async ({ lab, page }) => {
  await lab.visit();
  await lab.click("New");
  for (const side of ["Width", "Height"]) await page.getByLabel(side).fill("4096");
  await lab.click(/^Blank/, "Block");
  await lab.unfold(/^Maze/);
  for (const side of ["Width", "Height"]) await page.getByLabel(side).fill("10");
  const packing = page.waitForEvent("worker");
  await lab.canvas.click();
  await packing;
  await lab.click("Resize");
  await expect.poll(() => page.workers().length).toBe(1);
  await lab.click("Recent");
  await expect(page.locator(".recent li")).toHaveText([/10×10/]);
});

test("a double tap on Delete can be undone, then or later", async ({ lab, page }) => {
  await lab.open("S...G\n.....");
  await block(lab, 1);
  await lab.click("Recent");
  await lab.button("Delete").dblclick({ delay: 100 });
  await lab.click("Restore", "Delete");
  await expect(lab.button("Restore")).toBeVisible();
  await page.reload();
  await lab.click("Recent");
  await lab.unfold("Deleted (1)");
  await lab.click("Restore", /^Open: /);
  await expectSaved(page).toEqual(["..... .#..."]);
  expect((await savedRecords(page))[0].deleted).toBeUndefined();
});

test("a maze that is restored while on screen is drawn on in its own record", async ({ lab, page }) => {
  await lab.open("S...G\n.....");
  await block(lab, 1);
  await lab.click("Recent", "Delete");
  await expect(lab.button("Restore")).toBeVisible();
  await page.reload();
  await lab.click("Recent");
  await lab.unfold("Deleted (1)");
  await lab.click("Restore");
  await expect(lab.button("Delete")).toBeVisible();
  await lab.click("Close");
  await block(lab, 3);
  await expectSaved(page).toEqual(["..... .#.#."]);
});

test("Back from an example returns to the drawing, with its undo history", async ({ lab, page }) => {
  await lab.open("S...G\n.....");
  await block(lab, 1);
  await lab.click("Examples", /^Sealed in/);
  await expect(lab.status).toContainText("No route");
  await page.goBack();
  await expect(lab.status).toHaveText(/^4 steps/);
  await lab.expectAddress("grid").toBe("S...G\n.#...\n");
  await lab.click("Undo");
  await lab.expectAddress("grid").toBe("S...G\n.....\n");
  await page.goForward();
  await expect(lab.status).toContainText("No route");
});

test("Clear can be undone after a reload, a step at a time", async ({ lab, page }) => {
  await lab.open("S...G\n.....");
  await block(lab, 1);
  await lab.unfold(/^Maze/);
  await lab.click("Clear");
  await block(lab, 3);
  await page.reload();
  await lab.click("Undo");
  await lab.expectAddress("grid").toBe("S...G\n.....\n");
  await lab.click("Undo");
  await expectSaved(page).toEqual(["..... .#..."]);
});

async function generate(lab, side) {
  await lab.click("New");
  for (const name of ["Width", "Height"]) await lab.page.getByLabel(name).fill(String(side));
  await lab.click("Generate");
  await expect(lab.page.locator("dialog")).toHaveCount(0);
}

test("with storage full nothing is said to be kept, until there is room", async ({
  lab,
  page,
  context,
  baseURL,
}) => {
  const browser = await context.newCDPSession(page);
  const allow = (quotaSize) =>
    browser.send("Storage.overrideQuotaForOrigin", { origin: new URL(baseURL).origin, quotaSize });
  await allow(50_000);
  await lab.visit();
  await generate(lab, 700);
  await expect(page.getByText("storage is blocked or full")).toBeVisible();
  await expect(page.getByText("kept in this browser")).toHaveCount(0);
  await lab.click("Examples", /^Sealed in/);
  await expect(lab.status).toContainText("No route");
  await lab.click("Recent");
  await expect(page.locator(".recent li")).toHaveText([/700×700.*Not saved/]);
  await allow(undefined);
  await lab.click("Close", "Recent");
  await expect(page.locator(".recent li")).toHaveText([/700×700.*Delete/]);
  await expect(page.getByText("storage is blocked or full")).toHaveCount(0);
});

for (const side of [16, 700]) {
  test(`a ${side}×${side} maze generated just before the tab closes is offered at the bare address`, async ({
    lab,
    page,
    context,
  }) => {
    const closing = await new Lab(await context.newPage()).visit();
    // The database never answers, as when the tab goes first.
    await closing.page.evaluate(() => {
      IDBObjectStore.prototype.get = () => ({});
    });
    await generate(closing, side);
    await closing.page.close();
    await lab.visit();
    await lab.click("Carry on with it");
    await expect(page.locator("summary", { hasText: `${side}×${side}` })).toBeVisible();
    expect(await savedRecords(page)).toHaveLength(1);
  });
}

test("asking about the first maze saves nothing, and a reload keeps the offer", async ({ lab, page }) => {
  await lab.open("S...G\n.....");
  await block(lab, 1);
  await lab.visit();
  await expect(lab.button("Carry on with it")).toBeVisible();
  await page.reload();
  await expect(lab.button("Carry on with it")).toBeVisible();
  await lab.choose("Fewest doors");
  await lab.click("Carry on with it");
  await lab.expectAddress("grid").toBe("S...G\n.#...\n");
  await expectSaved(page).toEqual(["..... .#..."]);
});

test("the same input opened twice is saved once, and a deleted maze stays so until it is drawn on", async ({
  lab,
  page,
}) => {
  await lab.visit();
  for (const _ of ["first", "again"]) {
    await lab.paste(HDU_INPUT);
    await lab.click("Case 2 no");
  }
  await page.reload();
  await lab.click("Case 1 yes", "Recent", "Delete");
  await expect(lab.button("Restore")).toBeVisible();
  await lab.click("Close");
  await lab.choose("Shortest");
  await lab.click("Recent");
  await expect(page.getByText("Mazes appear here")).toBeVisible();
  expect(await savedRecords(page)).toHaveLength(1);
});
