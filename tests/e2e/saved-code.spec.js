// No code and no problem of one's own is lost, whatever takes its place on screen.

import { readFileSync } from "node:fs";
import { paste } from "../programs/page.js";
import { mazelab } from "./command.js";
import { expect, Lab, test } from "./lab.js";
import { savedCode } from "./saved.js";

const editorOf = (page) => page.getByRole("textbox", { name: "Your code" });
const verdictOf = (page) => page.locator("[data-verdict]");

async function pasteOver(page, text) {
  await editorOf(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

async function tryBoj2178Sample(lab) {
  await paste(lab.page, "abc007c", "");
  await lab.click("Try a wrong solution (of BOJ 2178)");
  await expect(verdictOf(lab.page)).toHaveAttribute("data-verdict", "wrong");
}

test("code that is pasted over a sample outlasts a reload and Back to your code", async ({ lab, page }) => {
  await lab.visit();
  await paste(page, "boj2178", "// the original");
  await tryBoj2178Sample(lab);
  await pasteOver(page, "print('something new')");
  await page.reload();
  await expect(editorOf(page)).toHaveText("print('something new')");
  await lab.click("Back to your code");
  await expect(editorOf(page)).toHaveText("// the original");
  await editorOf(page).press("ControlOrMeta+z");
  await lab.unfold("Saved code (2)");
  await lab.click(/^print\('something new'\)/);
  await expect(editorOf(page)).toHaveText("print('something new')");

  await page
    .locator(".list-row", { hasText: "the original" })
    .getByRole("button", { name: "Delete" })
    .click();
  expect(await savedCode(page, "boj2178")).toEqual(["print('something new')"]);
  await lab.click("Restore");
  expect(await savedCode(page, "boj2178")).toEqual(["// the original", "print('something new')"]);
});

test("pasting a program over a nearly equal one keeps both, and typing keeps one", async ({ lab, page }) => {
  const program = (answer) => `import sys\ndata = sys.stdin.read().split()\nprint(${answer})`;
  await lab.visit();
  await paste(page, "boj2178", program(1));
  await pasteOver(page, program(2));
  await page.keyboard.type(" # two");
  await editorOf(page).press("ControlOrMeta+a");
  await page.keyboard.press("Delete");
  await page.keyboard.type("x");
  expect(await savedCode(page, "boj2178")).toEqual([program(1), `${program(2)} # two`, "x"]);
});

test("the verdict on a sample goes when one's own code comes back", async ({ lab, page }) => {
  await lab.visit();
  await paste(page, "boj2178", "// the original");
  await tryBoj2178Sample(lab);
  await lab.click("Back to your code");
  await expect(verdictOf(page)).toHaveCount(0);
  await expect(page.locator(".queue")).toHaveCount(0);
});

test("a second try of the sample keeps the edited sample and the original", async ({ lab, page }) => {
  await lab.visit();
  await paste(page, "boj2178", "// the original");
  await tryBoj2178Sample(lab);
  await editorOf(page).press("ControlOrMeta+Home");
  await page.keyboard.insertText("// my edit\n");
  await tryBoj2178Sample(lab);
  await lab.click("Back to your code");
  await expect(editorOf(page)).toContainText("// my edit");
  await lab.click("Back to your code");
  await expect(editorOf(page)).toHaveText("// the original");
  expect(await savedCode(page, "boj2178")).toHaveLength(2);
});

test("code is kept with its problem, and a second tab leaves the first one's alone", async ({
  lab,
  page,
  context,
}) => {
  await lab.visit();
  await paste(page, "boj2178", "// first");
  await paste(page, "lc505", "// second");
  await page.reload();
  await expect(editorOf(page)).toHaveText("// second");
  const other = await new Lab(await context.newPage()).visit("./#check=boj2178");
  await expect(editorOf(other.page)).toHaveText("// first");
  await paste(other.page, "lc505", "print(3)");
  await page.reload();
  await expect(editorOf(page)).toHaveText("// second");
  expect(await savedCode(page, "lc505")).toEqual(["// second", "print(3)"]);
});

async function writeVariant(lab, changes = {}) {
  await lab.click("New", "Your own problem…");
  const startAgain = lab.page.locator("summary", { hasText: "Start again" });
  await expect(startAgain.or(lab.page.getByRole("searchbox"))).toBeVisible();
  if (changes.from && (await startAgain.count())) await startAgain.click();
  if (changes.from) await lab.page.locator("dialog").getByRole("button", { name: changes.from }).click();
  await expect(lab.page.getByLabel("Title")).not.toHaveValue("");
  if (changes.from) await expect(lab.page.getByLabel("With no route")).not.toHaveValue(/NO|none/);
  if (changes.title) await lab.page.getByLabel("Title").fill(changes.title);
  if (changes.none) await lab.page.getByLabel("With no route").fill(changes.none);
  if (changes.replaces) await lab.page.getByLabel(/^Replace the saved problem/).check();
  await lab.page.locator("dialog").getByRole("button", { name: "Check my program" }).click();
  await expect(lab.page.locator("dialog")).toHaveCount(0);
}

async function expectOwnProblems(lab, titles) {
  await lab.click("New");
  await expect(lab.page.locator("dialog").getByRole("button", { name: /^HDU 1728/ })).toBeVisible();
  await expect(lab.page.locator("dialog .list-row strong")).toHaveText(titles);
  await lab.page.keyboard.press("Escape");
}

const expectWorkingOn = (page, title) => expect(page.locator(".problem-header .note")).toHaveText(title);

test("own problems never replace each other, and keep their code under another title", async ({
  lab,
  page,
}) => {
  const offered = "My variant of BOJ 2206";
  await lab.visit();
  await writeVariant(lab, { from: /^BOJ 2206/, none: "NO" });
  await expectWorkingOn(page, offered);
  await pasteOver(page, "// for the first");
  await writeVariant(lab, { title: "Walls" });
  await expectWorkingOn(page, "Walls");
  await expect(editorOf(page)).toHaveText("// for the first");

  await writeVariant(lab, { from: /^BOJ 2206/, none: "none" });
  await expectWorkingOn(page, offered);
  await writeVariant(lab, { none: "NO WAY" });
  await expectWorkingOn(page, `${offered} (2)`);
  await writeVariant(lab, { none: "NO ROUTE", replaces: true });
  await page.reload();
  await expectOwnProblems(lab, [`${offered} (2)`, offered, "Walls"]);
});

test("a problem that came by link stays in the list, and can be renamed, deleted and restored", async ({
  lab,
  page,
}) => {
  await lab.visit(
    `./${new URL(readFileSync("tests/frozen/v2.problem.link", "utf8").trim(), "http://a").hash}`,
  );
  const title = await page.locator(".judge strong", { hasText: /./ }).textContent();
  await lab.click("Check my program");
  await pasteOver(page, "// for the link");
  await lab.visit(`./${new URL(mazelab("link -", "S.G").out).hash}`);
  await page.reload();
  await expectOwnProblems(lab, [title]);

  await lab.click("New", /^Rename: /);
  await page.keyboard.type('A "new" name\n');
  await expect(lab.button('Delete: A "new" name')).toBeVisible();
  await lab.click('Delete: A "new" name');
  await page.reload();
  await expectOwnProblems(lab, []);
  await lab.click("New", "Restore");
  await page.keyboard.press("Escape");
  await lab.click("Check my program");
  await page.locator(".problem-header summary").click();
  await page.locator(".workspace .list-row button").first().click();
  await expect(page.locator(".problem-header .note")).toContainText('A "new" name');
  await expect(editorOf(page)).toHaveText("// for the link");
});

test("limits that conflict are an error in the form", async ({ lab, page }) => {
  await lab.visit();
  await lab.click("New", "Your own problem…", /^HDU 1728/);
  const layout = page.getByLabel("Layout");
  await layout.fill((await layout.inputValue()).replace("rows columns", "side"));
  await page.getByLabel("Side: minimum").fill("4");
  await page.getByLabel("Side: maximum").fill("300");
  await expect(page.getByRole("alert")).toContainText("side = [4, 300] This limit conflicts with “rows”");
  await expect(lab.button("Open in the playground")).toBeDisabled();
  await lab.click("Remove Rows", "Remove Columns");
  await expect(lab.button("Open in the playground")).toBeEnabled();
  await page.getByLabel("Side: minimum").fill("");
  await page.getByLabel("Side: maximum").focus();
  await expect(page.getByLabel("Side: minimum")).toHaveValue("");
  await expect(lab.button("Open in the playground")).toBeEnabled();
});
