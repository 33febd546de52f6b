import axe from "axe-core";
import { HDU_INPUT } from "./command.js";
import { expect, test } from "./lab.js";

/** `runOnly` names the rules to run. By default, all of them run. */
async function expectAccessible(page, runOnly) {
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
  // Describing the elements that pass would take most of the time.
  const violations = await page.evaluate(
    async (runOnly) => (await globalThis.axe.run({ runOnly, resultTypes: ["violations"] })).violations,
    runOnly,
  );
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html.slice(0, 120))}`)).toEqual(
    [],
  );
}

/** The themes differ only in their colours, so the dark one needs only the rules about colours. */
async function expectAccessibleInBothThemes(page) {
  for (const [colorScheme, rules] of [["dark", ["color-contrast", "link-in-text-block"]], ["light"]]) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    await expectAccessible(page, rules);
  }
}

test("axe finds nothing in either theme", async ({ lab, page }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await lab.visit();
  await expectAccessibleInBothThemes(page);
  await lab.paste(HDU_INPUT);
  await lab.click("Key");
  for (const title of ["Limits and rules", "Trade-offs", "Algorithm", "Inspect", /^Maze/])
    await lab.unfold(title);
  await expect(page.locator(".dot")).toHaveCount(1);
  await expectAccessibleInBothThemes(page);
  for (const name of ["Examples", "New", "Open", "Recent", "Export", "Print", "Shortcuts", "Compare all"]) {
    await lab.click(name);
    await expect(page.getByRole("dialog", { name })).toBeVisible();
    await expectAccessibleInBothThemes(page);
    await lab.click("Close");
  }
  await lab.click("Check my program", "Try a wrong solution");
  await expect(page.locator("[data-verdict]")).toBeVisible();
  await expectAccessibleInBothThemes(page);
  await lab.click("Another language? Paste its output");
  await expect(page.getByRole("dialog")).toBeVisible();
  await expectAccessibleInBothThemes(page);
});

test("reduced motion skips the animation", async ({ lab, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await lab.open("S.......G");
  await expect(lab.button("Play")).toBeEnabled();
  const scrubber = page.getByRole("slider");
  expect(await scrubber.inputValue()).toBe(await scrubber.getAttribute("max"));
});

test("a maze is drawn and solved with the keyboard alone", async ({ lab, page }) => {
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await lab.open("S..\n...\n..G");
  for (
    let tabs = 0;
    tabs < 40 && !(await lab.canvas.evaluate((canvas) => canvas.matches(":focus")));
    tabs += 1
  )
    await press("Tab");
  await press("w Shift+ArrowDown d Shift+ArrowRight ArrowRight ArrowDown b Space ArrowRight g Space 3 Enter");
  await expect(lab.status).toHaveText("3 steps · 1 turn · 1 door");
  await lab.expectAddress("drawing").toContain("| S D       |\n+---+   +   +\n|     #   G |");
  await press("?");
  await expect(page.getByRole("dialog", { name: "Shortcuts" })).toBeVisible();
  await press("Escape");
  await expect(lab.canvas).toBeFocused();
});

test("the canvas follows a change of pixel ratio", async ({ lab, page, context }) => {
  await lab.visit();
  const density = () =>
    lab.canvas.evaluate((canvas) => Math.round((10 * canvas.width) / canvas.clientWidth) / 10);
  expect(await density()).toBe(1);
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setDeviceMetricsOverride", {
    width: 1440,
    height: 901,
    deviceScaleFactor: 2.5,
    mobile: false,
  });
  await expect.poll(density).toBe(2.5);
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("results and errors follow the browser, and the switch is remembered", async ({ lab, page }) => {
    await lab.open(HDU_INPUT, "--case 2");
    await expect(lab.status).toHaveText("无解：到达终点至少需要 2 次转弯（上限是 1）");
    await lab.click("打开");
    await page.getByRole("textbox").fill("S..\n.G");
    await lab.click("载入");
    await expect(page.getByRole("alert")).toHaveText("第 2 行：这一行长度为 2，应为 3。");
    await page.keyboard.press("Escape");
    await lab.click("English");
    await page.reload();
    await expect(lab.status).toContainText("takes at least 2 turns");
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true });

  test("one finger draws, two zoom, and nothing scrolls", async ({ lab, page, context }) => {
    const session = await context.newCDPSession(page);
    const touch = async (...frames) => {
      for (const [index, points] of [...frames, []].entries()) {
        const type = index === 0 ? "touchStart" : points.length ? "touchMove" : "touchEnd";
        await session.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: points.map((point, id) => ({ ...lab.at(...point), id })),
        });
      }
    };
    await lab.open("S...G\n.....\n.....");
    await lab.click("Wall");
    expect((await lab.canvas.boundingBox()).height).toBeGreaterThan(844 * 0.55);
    const before = await lab.grid(5, 3);
    await touch([[2, 0]], [[2.1, 1]], [[2, 2]]);
    await expect(lab.status).toHaveText(/^8 steps/);
    await touch(
      [
        [0.5, 2],
        [4.5, 2],
      ],
      [
        [1, 2],
        [4, 2],
      ],
      [
        [1.5, 2],
        [3.5, 2],
      ],
    );
    expect((await lab.grid(5, 3)).width).toBeLessThan(before.width * 0.6);
    await lab.click("Undo");
    await expect(lab.status).toHaveText(/^4 steps/);
    expect(
      await page.evaluate(() => [scrollY, document.documentElement.scrollWidth, visualViewport.scale]),
    ).toEqual([0, 390, 1]);
    await expectAccessible(page);
    await lab.click("More", "Export");
    await expect(lab.button("Download")).toBeInViewport();
  });
});

test.describe("with a pixel ratio of 2", () => {
  test.use({ deviceScaleFactor: 2 });

  test("a slow movement has fewer pixels, and the canvas is sharp again when it stops", async ({
    lab,
    page,
  }) => {
    await page.clock.install();
    await lab.visit();
    await lab.grid(1, 1);
    const ratio = () => lab.canvas.evaluate((canvas) => Math.round(canvas.width / canvas.clientWidth));
    const move = async () => {
      for (const x of [0.3, 0.4, 0.5]) {
        await page.mouse.move(lab.at(x, x).x, lab.at(x, x).y);
        await page.clock.runFor(20);
      }
    };
    await page.clock.pauseAt(Date.now() + 60_000);
    await move();
    expect(await ratio()).toBe(2);
    // From now on, every paint seems to take 20 ms.
    await page.evaluate(() => {
      let now = performance.now();
      performance.now = () => (now += 20);
    });
    await move();
    expect(await ratio()).toBe(1);
    await page.clock.runFor(500);
    expect(await ratio()).toBe(2);
  });
});
