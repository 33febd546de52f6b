// One journey for the engines that the other tests, which run in Chromium, do not cover.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test as base, expect } from "@playwright/test";
import { scratchFile, scratchFolder } from "../node/command.js";
import { programNamed } from "../programs/page.js";
import { everyNth, mazelab } from "./command.js";
import { firefox } from "./engines/firefox.js";
import { Visitor } from "./engines/visitor.js";
import { webkit } from "./engines/webkit.js";

const JUDGE_INPUT = "1\n2 4\n..**\n....\n1 1 1 4 2\n";
const ACROSS = [0.02, 0.5, 0.98].map((y) => [0.5, y]);
/** WebKitGTK takes over a minute to start clang, so it is spared the last. */
const PROGRAMS = ["boj2206.two-walls.js", "boj2178.recursive.py", "hdu1728.struct-queue.cpp"];

for (const engine of [firefox, webkit]) {
  const test = base.extend({
    downloads: [scratchFolder(), { scope: "worker" }],
    launched: [
      async ({ downloads }, use) => {
        const launched = await engine.launch(downloads);
        await use(launched);
        await launched.close();
      },
      { scope: "worker", timeout: 60_000 },
    ],
    visitor: async ({ launched, viewport }, use) => {
      const page = await launched.openPage(viewport);
      await use(new Visitor(page));
      await page.close();
    },
  });

  test.describe(`in ${engine.name}`, () => {
    test.skip(!engine.isInstalled, `${engine.name} is not installed`);
    test.slow();

    test("draw, solve, watch, share, reload, export and open", async ({ visitor, baseURL, downloads }) => {
      const { browser } = visitor;
      await browser.goto(baseURL);

      await test.step("draw and solve", async () => {
        await visitor.click("Solve");
        await visitor.expectStatus().toMatch(/^20 steps/);
        await visitor.draw(...ACROSS);
        await visitor.expectStatus().toContain("No route");
        await visitor.click("Undo", "Fewest turns");
        await visitor.expectStatus().toMatch(/^24 steps · 5 turns/);
      });

      await test.step("watch", async () => {
        await visitor.click("Skip to the end", "Rewind", "Step forward", "Step forward");
        await visitor.expect(".timeline input", "valueAsNumber").toBeGreaterThan(2);
        const early = await visitor.picture();
        await visitor.click("Play");
        await visitor.expect(".timeline input", "value").toBe(await visitor.read(".timeline input", "max"));
        await expect.poll(() => visitor.picture()).not.toBe(early);
      });

      await test.step("share and reload", async () => {
        await visitor.draw(...ACROSS);
        await visitor.expectStatus().toContain("No route");
        await visitor.click("Share");
        await visitor.expect(".message").toContain("local address");
        await browser.reload();
        await visitor.expectStatus().toContain("No route");
        await visitor.click("Examples", "Keys and locks");
        await visitor.expectStatus().toMatch(/^58 steps/);
        await (await visitor.pasteIntoOpen()).toContain(`${baseURL}#`);
        await visitor.click("Load");
        await visitor.expectStatus().toContain("No route");
      });

      await test.step("open a file", async () => {
        await visitor.click("Open");
        await visitor.expect("input[type=file]", "type").toBe("file");
        await browser.upload("input[type=file]", scratchFile("corner.txt", "S..\n##.\n##G\n"));
        await visitor.expectStatus().toMatch(/^4 steps · 1 turn/);
      });

      await test.step("export", async () => {
        await visitor.click("Export", "Copy");
        await visitor.expect(".message").toContain("Copied");
        const json = await visitor.read("textarea.preview", "value");
        expect(mazelab("solve -", json).out).toMatch(/^4 steps · 1 turn/);
        await visitor.click("Close");
        await (await visitor.pasteIntoOpen()).toBe(json);
        await visitor.click("Close", "Export", "Download");
        await expect(() => expect(readFileSync(`${downloads}/corner.json`, "utf8")).toBe(json)).toPass();
      });
    });

    test.describe("in a narrow window", () => {
      test.use({ viewport: { width: 480, height: 760 } });

      test("the answer is in view, a menu only closes, and a picture is read", async ({
        visitor,
        baseURL,
      }) => {
        await visitor.browser.goto(baseURL);
        await visitor.click("Solve", "More");
        await visitor.draw([0.2, 0.5]);
        await visitor.expect(".menu", "ariaExpanded").toBe("false");
        await visitor.expect("[aria-label=Undo]", "disabled").toBe(true);
        await visitor.click("More", "Open");
        await visitor.expect("input[type=file]", "type").toBe("file");
        await visitor.browser.upload("input[type=file]", resolve("tests/cases/files/picture.jpg"));
        await visitor.click("Use this maze");
        await visitor.expectStatus().toMatch(/^37 steps/);
        const room = () =>
          innerHeight - document.querySelector("[role=status]").getBoundingClientRect().bottom;
        expect(await visitor.browser.evaluate(room)).toBeGreaterThan(0);
      });
    });

    test("a pasted program is checked and watched", async ({ visitor, baseURL }) => {
      test.setTimeout(400_000);
      await visitor.browser.goto(baseURL);
      for (const name of everyNth(3, engine === firefox ? PROGRAMS : PROGRAMS.slice(0, 2))) {
        const { problem, text, lines } = programNamed(name);
        await visitor.browser.evaluate((hash) => location.assign(hash), `#check=${problem}`);
        await visitor.expect(".cm-placeholder", "tagName").toBeTruthy();
        await visitor.pasteCode(text);
        await visitor.click("Check");
        await expect.poll(() => visitor.read("[data-verdict]"), { timeout: 200_000 }).toBeTruthy();
        await visitor.click("Show the cause");
        await visitor.expect("[data-verdict]").toMatch(new RegExp(`Line (${lines.join("|")}):`));
      }
    });

    // The first press has to fetch the writers, and WebKit refuses a write that comes so long after the click.
    test("the first press of “Copy as judge input” copies", async ({ visitor, baseURL }) => {
      await visitor.browser.goto(baseURL + new URL(mazelab("link -", JUDGE_INPUT).out).hash);
      // The answer and the problem's name come late, and may move the button.
      await visitor.expectStatus().toMatch(/^4 steps · 1 turn/);
      await visitor.expect(".judge strong").toBe("HDU 1728");
      await visitor.click("Copy as judge input");
      await visitor.expect(".message").toContain("Copied");
      await (await visitor.pasteIntoOpen()).toBe(JUDGE_INPUT);
    });
  });
}
