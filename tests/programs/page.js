// Loads the sample programs, pastes one into the page, and presses Check.

import { readdirSync, readFileSync } from "node:fs";

const LABEL = / *(\/\/|#) (lost|crashes) here$/gm;

/** Each file's name begins with the name of its problem. */
function programsIn(name) {
  const folder = new URL(`${name}/`, import.meta.url);
  return readdirSync(folder).map((file) => {
    const labelled = readFileSync(new URL(file, folder), "utf8");
    const linesWith = (label) =>
      labelled.split("\n").flatMap((line, index) => (line.match(label) ? [index + 1] : []));
    const [lines, shownLines] = [linesWith(/ lost here$/), linesWith(LABEL)];
    return { file, problem: file.split(".")[0], text: labelled.replace(LABEL, ""), lines, shownLines };
  });
}

/**
 * `lines` lists the lines that may be named as the cause, and is empty if none may. `shownLines` adds the line of a
 * crash that is only a consequence.
 */
export const wrongPrograms = programsIn("wrong");
/** Correct programs, in dialects that judges accept but a strict compiler does not. */
export const dialects = programsIn("dialects");

export const programNamed = (name) => [...wrongPrograms, ...dialects].find(({ file }) => file === name);

export async function paste(page, problem, text) {
  await page.locator("canvas").first().waitFor();
  await page.evaluate((hash) => location.assign(hash), `#check=${problem}`);
  await page.waitForFunction(
    (name) => localStorage["mazelab.lastProblem"] === name && location.hash.startsWith("#v"),
    problem,
  );
  await page.getByRole("textbox", { name: "Your code" }).press("ControlOrMeta+a");
  await page.keyboard.press("Backspace");
  await page.keyboard.insertText(text);
}

export async function pressCheck(page) {
  const started = performance.now();
  await page.getByRole("button", { name: "Check", exact: true }).click();
  const verdict = page.locator("[data-verdict]");
  await verdict.waitFor({ timeout: 240_000 });
  const seconds = (performance.now() - started) / 1000;
  const showCause = page.getByRole("button", { name: "Show the cause" });
  if (await showCause.count()) await showCause.click();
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
