// What each version of a format wrote. The files in tests/frozen never change.

import { readFileSync } from "node:fs";
import { mazelab, solved } from "./command.js";
import { expect, test } from "./lab.js";

const frozen = (name) => readFileSync(`tests/frozen/${name}`, "utf8");

test("a link and a json file of version 1 open whole", () => {
  const document = { ...JSON.parse(frozen("v1.json")), mazelab: 2 };
  for (const name of ["v1.link", "v1.json"]) {
    expect(JSON.parse(mazelab("convert - --as json", frozen(name)).out)).toMatchObject(document);
    expect(solved("", frozen(name))).toMatchObject([{ found: true, steps: 5, turns: 5, doors: 3 }]);
  }
});

test("a json file of version 2 opens whole", () => {
  expect(JSON.parse(mazelab("convert - --as json", frozen("v2.json")).out)).toMatchObject(
    JSON.parse(frozen("v2.json")),
  );
  expect(solved("", frozen("v2.json"))).toMatchObject([{ steps: 2 }, { reason: "limit" }]);
});

test("a link and a json file of version 2 keep their marks, numbers, floors and rules", () => {
  for (const name of ["v2.link", "v2.rules.json"]) {
    expect(JSON.parse(mazelab("convert - --as json", frozen(name)).out)).toMatchObject(
      JSON.parse(frozen("v2.rules.json")),
    );
    expect(solved("", frozen(name))).toMatchObject([{ steps: 1, highest: 1 }]);
  }
});

test("a link of version 2 keeps its own problem, and what a program got wrong", async ({ lab, page }) => {
  const link = frozen("v2.problem.link").trim();
  expect(mazelab(["judge", link], "2\n7 2\n9 3\n0\n").out).toBe("Problem 1: 12\n");
  await lab.visit(`./${new URL(link).hash}`);
  await expect(page.getByText("Your output: Problem 1: 1")).toBeVisible();
  await expect(page.getByText(/move only right and down/)).toBeVisible();
});

/** The samples spell bytes as lists of numbers. */
async function putRecord(page, text) {
  await page.evaluate(async (text) => {
    const isBytes = (name) => ["packed", "cells", "starts", "goals"].includes(name);
    const record = JSON.parse(text, (name, value) => (isBytes(name) ? Uint8Array.from(value) : value));
    const request = indexedDB.open("mazelab");
    request.onupgradeneeded = () => request.result.createObjectStore("mazes");
    await new Promise((done) => request.addEventListener("success", done));
    const writing = request.result.transaction("mazes", "readwrite");
    writing.objectStore("mazes").put(record, record.id);
    await new Promise((done) => writing.addEventListener("complete", done));
  }, text);
}

test("a saved record of version 1 opens whole, and is carried on in place", async ({ lab, page }) => {
  await lab.visit();
  await putRecord(page, frozen("v1.record.json"));
  await lab.click("Recent", "Open: Frozen");
  await expect(lab.status).toHaveText("No route: reaching the goal takes at least 2 turns (the limit is 1)");
  await lab.click("Case 1 yes");
  await expect(lab.status).toHaveText("4 steps · 1 turn · 0 doors");
  await lab.choose("Shortest");
  await lab.click("Recent");
  await expect(page.getByLabel("Name")).toHaveValue("Frozen");
});

test("a version 1 record keeps its scenarios, and a tab that showed it finds it again", async ({
  lab,
  page,
}) => {
  const scenarios = [{ from: [0, 0], to: [2, 0], cost: 6 }];
  await lab.visit();
  await putRecord(page, JSON.stringify({ ...JSON.parse(frozen("v1.record.json")), scenarios }));
  await page.evaluate(() => {
    sessionStorage.clear();
    history.replaceState({ sheet: "1-1", name: "Frozen", live: true }, "", "./");
  });
  await page.reload();
  await expect(lab.status).toHaveText("No route: reaching the goal takes at least 2 turns (the limit is 1)");
  await expect(page.getByLabel(/^Scenario/)).toHaveValue("1");
});

test("a saved record of version 2 opens whole, with its undo history", async ({ lab, page }) => {
  await lab.visit();
  await putRecord(page, frozen("v2.record.json"));
  await lab.click("Recent", /^Open: /);
  await expect(lab.status).toHaveText("2 steps · 0 turns · 0 doors");
  await lab.click("Undo");
  await expect(lab.status).toHaveText("No route: reaching the goal takes at least 2 turns (the limit is 1)");
  await lab.click("Undo", "Undo");
  await expect(page.getByText("Published cost: 2.414")).toBeVisible();
  await expect(lab.button("Undo")).toBeDisabled();
});

test("saved code of version 1 opens whole", async ({ lab, page }) => {
  await lab.visit();
  await page.evaluate((code) => localStorage.setItem("mazelab.code.boj2206", code), frozen("v1.code.json"));
  await lab.visit("./#check=boj2206");
  const editor = page.getByRole("textbox", { name: "Your code" });
  await expect(editor).toHaveText("console.log(0);");
  await lab.click("Back to your code");
  await expect(editor).toHaveText("print(1)");
  await expect(page.getByLabel("Language").locator("option:checked")).toHaveText("Python");
});

for (const [version, stored, text] of [
  [1, { ownProblems: "v1.problems.json", "code.own.Frozen": "v1.code.json" }, "console.log(0);"],
  [2, { "problem.1-2": "v2.problem.json", "program.1-2.3-4": "v2.code.json" }, "print(2)"],
]) {
  test(`an own problem of version ${version} opens with its code`, async ({ lab, page }) => {
    await lab.visit();
    for (const [key, file] of Object.entries(stored))
      await page.evaluate((entry) => localStorage.setItem(...entry), [`mazelab.${key}`, frozen(file)]);
    await page.reload();
    await lab.click("Check my program");
    await page.locator(".problem-header summary", { hasText: "LeetCode 1293" }).click();
    await lab.click("Frozen");
    const editor = page.getByRole("textbox", { name: "Your code" });
    await expect(editor).toHaveText(text);
    await page.evaluate(() =>
      sessionStorage.removeItem(Object.keys(sessionStorage).find((key) => /editor\.\d/.test(key))),
    );
    await page.reload();
    await expect(editor).toHaveText(text);
    await expect(page.getByText(`Saved code (${3 - version})`)).toBeVisible();
  });
}
