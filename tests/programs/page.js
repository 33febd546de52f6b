// Pastes a program into the page and presses Check.

import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("wrong/", import.meta.url);
const LABEL = / *(\/\/|#) lost here$/gm;

/** Each is labelled at the lines where its search loses the answer. One whose search is sound has none. */
export const wrongPrograms = readdirSync(FOLDER).map((file) => {
  const labelled = readFileSync(new URL(file, FOLDER), "utf8");
  const lines = labelled.split("\n").flatMap((line, index) => (line.match(LABEL) ? [index + 1] : []));
  return { file, problem: file.split(".")[0], text: labelled.replace(LABEL, ""), lines };
});

export async function paste(page, problem, text) {
  await page.evaluate((hash) => location.assign(hash), `#check=${problem}`);
  await page.waitForFunction(
    (name) => localStorage["mazelab.lastProblem"] === name && location.hash.startsWith("#v"),
    problem,
  );
  await page.getByRole("textbox", { name: "Your code" }).fill(text);
}

export async function pressCheck(page) {
  const started = performance.now();
  await page.getByRole("button", { name: "Check", exact: true }).click();
  const verdict = page.locator("[data-verdict]");
  await verdict.waitFor({ timeout: 240_000 });
  const seconds = (performance.now() - started) / 1000;
  const found = await verdict.evaluate((element) => ({
    ...element.dataset,
    lines: [...element.querySelectorAll("[data-line]")].map(({ dataset }) => Number(dataset.line)),
    said: element.textContent.replace(/\s+/g, " "),
    isDrawn: document.querySelector(".queue") !== null,
  }));
  return { ...found, seconds };
}

export async function checkInPage(page, problem, text) {
  await paste(page, problem, text);
  return pressCheck(page);
}
