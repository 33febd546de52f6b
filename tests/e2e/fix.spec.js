// Show a fix, and Apply.

import { checkInPage, pressCheck, programNamed } from "../programs/page.js";
import { expect, test } from "./lab.js";

/** Each program solves boj2178, but for `> 0`, which keeps it out of the first row. */
const JAVASCRIPT = `const [size, ...grid] = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const [rows, cols] = size.split(" ").map(Number);
const dist = grid.map(() => Array(cols).fill(0));
dist[0][0] = 1;
const queue = [[0, 0]];
for (const [row, col] of queue) {
  for (const [r, c] of [[row + 1, col], [row - 1, col], [row, col + 1], [row, col - 1]]) {
    // <b>Text</b> stays text.
    if (r > 0 && r < rows && c >= 0 && c < cols && grid[r][c] === "1" && dist[r][c] === 0) {
      dist[r][c] = dist[row][col] + 1;
      queue.push([r, c]);
    }
  }
}
console.log(dist[rows - 1][cols - 1]);
`;

/** Some edits of it loop for ever, and its `except` catches whatever tries to stop them. */
const PYTHON = `from collections import deque
rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]
dist = [[0] * cols for _ in range(rows)]
dist[0][0] = 1
queue = deque([(0, 0)])
while queue:
    row, col = queue.popleft()
    try:
        for r, c in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
            if r > 0 and r < rows and 0 <= c < cols and grid[r][c] == "1" and dist[r][c] == 0:
                dist[r][c] = dist[row][col] + 1
                queue.append((r, c))
    except:
        pass
print(dist[-1][-1])
`;

/** It also has a `long`, a name that the library takes, and a static initializer. */
const CPP = `#include <bits/stdc++.h>
using namespace std;
int rows, cols, y1;
long dist[101][101];
string grid[101];
vector<int> steps = {0, 1, 0, -1, 0};
int main() {
  cin >> rows >> cols;
  for (y1 = 0; y1 < rows; y1++) cin >> grid[y1];
  queue<pair<int, int>> open;
  open.push({0, 0});
  dist[0][0] = 1;
  while (!open.empty()) {
    auto [row, col] = open.front();
    open.pop();
    for (int way = 0; way < 4; way++) {
      int r = row + steps[way], c = col + steps[way + 1];
      if (r > 0 && r < rows && c >= 0 && c < cols && grid[r][c] == '1' && dist[r][c] == 0) {
        dist[r][c] = dist[row][col] + 1;
        open.push({r, c});
      }
    }
  }
  printf("%ld\\n", dist[rows - 1][cols - 1]);
}
`;

const fixed = (text) => text.replace("r > 0", "r >= 0");
const fixOf = (page) => page.getByRole("region", { name: "Fix" });
const codeIn = (page) => page.evaluate(() => JSON.parse(sessionStorage["mazelab.editor.boj2178"]).text);

async function expectFix(page) {
  await expect(fixOf(page)).toContainText(/passes all \d+ tests/, { timeout: 90_000 });
  await expect(fixOf(page).locator("del, ins")).toHaveText([">", ">="]);
}

test("a fix is shown, applied as one undo step, and passes", async ({ lab, page }) => {
  test.slow();
  await lab.visit();
  expect(await checkInPage(page, "boj2178", JAVASCRIPT)).toMatchObject({ verdict: "wrong" });
  await test.step("Cancel and an edit each end the search", async () => {
    const sandboxes = page.locator("body > iframe");
    const edit = () => page.getByRole("textbox", { name: "Your code" }).press("Enter");
    // Its sandbox never loads, so the search cannot finish first.
    await page.route("**/sandbox.html", () => {});
    for (const interrupt of [() => lab.click("Cancel"), edit]) {
      await lab.click("Show a fix");
      await expect(sandboxes).toHaveCount(2);
      await interrupt();
      await expect(sandboxes).toHaveCount(1);
    }
    await page.unroute("**/sandbox.html");
    await expect(page.locator(".fix")).toHaveCount(0);
    await page.keyboard.press("ControlOrMeta+z");
  });
  await lab.click("Show a fix");
  await expectFix(page);
  await expect(fixOf(page)).toContainText("Line 9:");
  await expect(fixOf(page)).toContainText("// <b>Text</b> stays text.");

  await lab.click("Apply");
  expect(await codeIn(page)).toBe(fixed(JAVASCRIPT));
  await page.keyboard.press("ControlOrMeta+z");
  expect(await codeIn(page)).toBe(JAVASCRIPT);
  await lab.click("Apply");
  expect(await pressCheck(page)).toMatchObject({ verdict: "passed" });
  await expect(fixOf(page)).toHaveCount(0);
  await expect(page.getByText("Saved code (1)")).toBeVisible();
});

for (const [language, text] of Object.entries({ Python: PYTHON, "C++": CPP }))
  test(`a fix of ${language} leaves the checked program working @sweep`, async ({ lab, page }) => {
    test.setTimeout(300_000);
    await lab.visit();
    expect(await checkInPage(page, "boj2178", text)).toMatchObject({ verdict: "wrong" });
    async function expectAnswers(maze, answers) {
      await lab.click("Open");
      await page.locator("dialog").getByRole("textbox").fill(maze);
      await page.locator("dialog").getByRole("button", { name: "Load", exact: true }).click();
      await expect(page.locator(".on-maze samp")).toHaveText(answers, { timeout: 60_000 });
    }
    await lab.click("Show a fix");
    await test.step("during the search", () => expectAnswers("2 3\n111\n001\n", ["4", "0"]));
    await expectFix(page);
    await test.step("after it", () => expectAnswers("2 4\n1111\n0001\n", ["5", "0"]));
    await lab.click("Apply");
    expect(await codeIn(page)).toBe(fixed(text));
    expect(await pressCheck(page)).toMatchObject({ verdict: "passed" });
  });

test("a LeetCode method in Python is fixed @sweep", async ({ lab, page }) => {
  test.setTimeout(300_000);
  const { problem, text } = programNamed("lc1293.strict.py");
  await lab.visit();
  await checkInPage(page, problem, text);
  await lab.click("Show a fix");
  await expect(fixOf(page).locator("del, ins")).toHaveText(["<=", "<"], { timeout: 90_000 });
});

test("the search goes on after a draft hangs in a loop that counts no steps @sweep", async ({
  lab,
  page,
}) => {
  test.setTimeout(300_000);
  await lab.visit();
  await checkInPage(page, "boj2178", `${JAVASCRIPT}if (rows < 2) eval("for (;;);");\n`);
  let sandboxes = 0;
  page.on("request", (request) => {
    sandboxes += Number(request.url().endsWith("/sandbox.html"));
  });
  await lab.click("Show a fix");
  await expectFix(page);
  expect(sandboxes, "without a hang, the drafts need one and the whole check another").toBeGreaterThan(2);
});
