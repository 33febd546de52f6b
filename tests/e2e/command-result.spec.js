// Languages that only the command runs: the command that the page gives, and the result that `--open` shows.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { scratchFile } from "../node/command.js";
import { checkInPage, programNamed } from "../programs/page.js";
import { expect, test } from "./lab.js";

/** Waits for the link that `stress --open` prints. */
async function linkOf(command) {
  let printed = "";
  for await (const chunk of command.stdout.iterator({ destroyOnReturn: false })) {
    printed += chunk;
    const link = /^(http:\S+#result=\S+)\n/m.exec(printed)?.[1];
    if (link) return link;
  }
  throw new Error(`The command printed no link:\n${printed}`);
}

test.describe("with the page cached for use offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("a Java program's result survives reloads, edits and the end of the command", async ({
    lab,
    page,
  }) => {
    test.slow();
    const { problem, text, lines } = programNamed("boj2206.one-layer.java");
    const args = ["stress", problem, scratchFile("Main.java", text), "--seed", "1", "--open"];
    const command = spawn(process.execPath, ["build/cli/main.js", ...args], {
      env: { ...process.env, BROWSER: "none" },
      stdio: ["ignore", "pipe", "inherit"],
    });
    const verdict = page.locator("[data-verdict]");
    const editor = page.getByRole("textbox", { name: "Your code" });
    const search = page.getByRole("region", { name: "Your search" });
    const blamed = page.locator(".fault-line");
    const otherMaze = page.getByText("This result is not about the maze on screen.");
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));

    async function expectResult() {
      await expect(verdict).toHaveAttribute("data-line", String(lines[0]));
      await expect(verdict).toContainText(/Line \d+: .* An optimal path goes through this state/);
      await expect(blamed).toHaveText(/if \(visited\[r\]\[c\]\) continue/);
      await expect(search).toContainText("“queue” holds");
      await expect(otherMaze).toBeHidden();
    }

    try {
      const link = await linkOf(command);
      await lab.visit(link);
      await expectResult();
      await expect(blamed.locator(".tok-keyword").first()).toHaveText("if");
      await expect(page).toHaveURL(/#v2/);
      await page.reload();
      await expectResult();

      await page.setViewportSize({ width: 390, height: 800 });
      await page.getByRole("tab", { name: "Code" }).click();
      await expect(blamed).toBeInViewport();
      await page.setViewportSize({ width: 1440, height: 900 });

      const [, rows, columns] = /(\d+) rows? × (\d+) column/.exec(await verdict.textContent()).map(Number);
      await lab.grid(columns, rows);
      await lab.drag([columns > 1 ? [1.5, 0.5] : [0.5, 1.5]]);
      await expect(otherMaze).toBeVisible();
      await expect(search).toBeHidden();
      await page.reload();
      await expect(otherMaze).toBeVisible();
      await lab.click("Show the failing maze");
      await expectResult();
      expect(requests.filter((url) => /sandbox|compilers\//.test(url))).toEqual([]);

      await editor.press("ControlOrMeta+Home");
      await page.keyboard.insertText("// edited\n");
      await page.reload();
      await expect(verdict).toContainText("This result is from before your last edit.");
      await expect(editor).toContainText("// edited");
      await expect(blamed).toHaveCount(0);

      await page.goto(link);
      await expectResult();
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      command.kill();
      await once(command, "exit");
      await page.reload();
      await expectResult();
      await page.goto(link);
      await expect(page.getByText("This result is no longer available")).toBeVisible();
    } finally {
      command.kill();
    }
  });
});

test("Java, Rust and Go get the exact command, and how to install it", async ({ lab, page }) => {
  await lab.visit();
  const commands = {
    "boj2178.java": "mazelab stress boj2178 Main.java --open",
    "abc007c.rs": "mazelab stress abc007c main.rs --open",
    "lc542.go": "mazelab stress lc542 main.go --open",
  };
  for (const [file, command] of Object.entries(commands)) {
    const text = readFileSync(`tests/programs/command-only/${file}`, "utf8");
    expect(await checkInPage(page, file.split(".")[0], text), file).toMatchObject({
      verdict: "unsupported",
      said: expect.stringContaining("To get the command, run “npm run build”"),
    });
    await expect(page.locator("[data-verdict] pre")).toHaveText(command);
    expect(await lab.copy("Copy")).toBe(command);
  }
});
