import { spawnSync } from "node:child_process";
import { mazelab } from "./command.js";
import { expect, test } from "./lab.js";

const PASTE_OUTPUT = "Another language? Paste its output";

const outputOf = (page) => page.locator("dialog").getByRole("textbox");

async function takeInput(lab) {
  const input = await lab.copy("Copy");
  return (bug) =>
    spawnSync(process.execPath, ["tests/programs/hdu1728.js", bug], { input }).stdout.toString();
}

test("a pasted output lists a wrong program's cases and clears a right one", async ({ lab, page }) => {
  await lab.visit("./#check=hdu1728");
  await lab.click(PASTE_OUTPUT);
  const run = await takeInput(lab);
  await outputOf(page).fill(run("none"));
  await expect(page.getByText("All 100 answers are right")).toBeVisible();
  await outputOf(page).fill(run("ties"));
  await lab
    .button(/expected yes, got no/)
    .first()
    .click();
  const printed = page.getByText("Your output: no");
  await expect(printed).toBeVisible();
  await expect(lab.status).toHaveText(/^\d+ steps/);

  await lab.unfold("Limits and rules");
  await page.getByLabel("Max turns").fill("11");
  await expect(printed).toHaveCount(0);
  await lab.click("Undo");
  await lab.choose("Shortest");
  await expect(printed).toBeVisible();
});

test("the seed outlasts a reload, and an output that cannot be matched gets no verdict", async ({
  lab,
  page,
}) => {
  await lab.visit("./#check=hdu1728");
  await lab.click(PASTE_OUTPUT);
  await page.getByLabel("Seed").fill("7");
  const right = (await takeInput(lab))("none");
  await page.reload();
  await lab.click(PASTE_OUTPUT);
  const expectSaid = async (output, text) => {
    await outputOf(page).fill(output);
    await expect(page.locator("dialog .stack[aria-live]")).toHaveText(text);
  };
  await expectSaid(right, /^All 100 answers are right/);
  await expectSaid(`$ ./a.out\n${right}`, /^No verdict: “\$” on line 1/);
  await expectSaid(`Answers\n${right.replace(/\w+\n$/, "")}`, /^No verdict: “Answers” on line 1/);
  await expectSaid(`yes\n${right}`, /^No verdict: the output has 101 answers/);
  await expectSaid(right.replace(/^\w+\n/, ""), /^No verdict: the output has 99 answers/);
  await page.getByLabel("Seed").fill("8");
  await expectSaid("yes\n".repeat(100), /^No verdict: this input has not been copied/);
  await takeInput(lab);
  await expectSaid(right, /^No verdict: this looks more like the output for seed 7/);
  await lab.click("Check it against seed 7");
  await expect(page.getByText("All 100 answers are right")).toBeVisible();
});

test("where an input holds one case there are several, and one match is said to show little", async ({
  lab,
  page,
}) => {
  await lab.visit("./#check=boj2206");
  await lab.click(PASTE_OUTPUT);
  const said = page.locator("dialog .stack[aria-live]");
  const first = await lab.copy("Copy");
  await outputOf(page).fill(mazelab("judge boj2206", first).out);
  await expect(said).toContainText(/^The output for input 1 of \d matches. That proves little/);
  await lab.click("Next input");
  await expect(page.getByText(/Run your program on input 2 of/)).toBeVisible();
  expect(await lab.copy("Copy")).not.toBe(first);
  await outputOf(page).fill("12345");
  await expect(said).toContainText("The answer is wrong.");
});
