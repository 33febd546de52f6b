// Fingers, small screens and large text.

import { expect, test } from "./lab.js";

const GRID = "S....\n.....\n.....\n....G";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } });

/** Runs in the page. The controls on screen that are under 44 px, or run off its side. */
function awkwardControls() {
  const isAwkward = (control) => {
    const { left, top, width, height } = control.getBoundingClientRect();
    return (
      width > 0 && (Math.min(width, height) < 43.5 || left + width > innerWidth + 1) && top < innerHeight
    );
  };
  const controls = document.querySelectorAll("button, select, summary, input:not([type=checkbox]), .check");
  return [...controls].filter(isAwkward).map((control) => control.ariaLabel ?? control.textContent);
}

test("a pinch only zooms, and a swipe over a shared maze only looks round", async ({ lab, page }) => {
  await lab.open(GRID);
  await expect(lab.button("Pan")).toHaveAttribute("aria-pressed", "true");
  await lab.click("Block", "Step back");
  await lab.grid(5, 4);
  const [position, session] = [
    await page.getByRole("slider").inputValue(),
    await page.context().newCDPSession(page),
  ];
  const touch = (type, ...cells) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: cells.map((cell, id) => ({ ...lab.at(...cell), id })),
    });
  await touch("touchStart", [2.5, 1.5]);
  await page.waitForTimeout(150);
  await touch("touchStart", [2.5, 1.5], [3.5, 2.5]);
  await touch("touchMove", [1.5, 0.5], [4.5, 3.5]);
  await touch("touchEnd");
  await expect(page.getByRole("slider")).toHaveValue(position);
  await expect(lab.button("Undo")).toBeDisabled();
  await lab.click("More", "Recent");
  await expect(page.getByText("Mazes appear here")).toBeVisible();
});

test("a tap outside a menu or a dialog, or on a message, only dismisses it", async ({ lab, page }) => {
  await lab.open(GRID);
  await lab.click("Block", "Share");
  const message = await page.locator(".message p").boundingBox();
  await page.touchscreen.tap(message.x + 100, message.y + 8);
  await expect(page.locator(".message")).toHaveCount(0);
  await lab.grid(5, 4);
  await lab.click("More");
  await page.touchscreen.tap(lab.at(0.5, 2.5).x, lab.at(0.5, 2.5).y);
  await expect(lab.button("Export")).toBeHidden();
  await lab.click("More");
  await page.keyboard.press("Escape");
  await expect(lab.button("Export")).toBeHidden();
  const preset = await page.getByRole("radio", { name: "Fewest turns" }).boundingBox();
  await lab.click("More", "Recent");
  await expect(page.locator("dialog")).toBeVisible();
  await page.touchscreen.tap(preset.x + 20, preset.y + 20);
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(page.getByRole("radio", { name: "Shortest" })).toBeChecked();
  await expect(lab.button("Undo")).toBeDisabled();
});

test("a finger leaves no preview behind, and inspects a cell without drawing", async ({ lab, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await lab.open(GRID);
  await lab.click("Block");
  await lab.grid(5, 4);
  const picture = () => lab.canvas.evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await page.touchscreen.tap(lab.at(1.5, 2.5).x, lab.at(1.5, 2.5).y);
  await lab.click("Undo");
  await expect.poll(picture).toBe(before);
  await lab.unfold("Inspect");
  await expect(page.getByText("tap a cell to inspect")).toBeVisible();
  await lab.grid(5, 4);
  await page.touchscreen.tap(lab.at(2.5, 1.5).x, lab.at(2.5, 1.5).y);
  await expect(page.getByText("Labels at (2,1)")).toBeInViewport();
  await expect(lab.button("Undo")).toBeDisabled();
});

for (const [width, height] of [
  [360, 640],
  [844, 390],
  [667, 310],
  [820, 1180],
]) {
  test(`at ${width}×${height} the tools, the timeline and the answer stay in reach`, async ({
    lab,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await lab.visit();
    await lab.click("Solve");
    for (const button of await page.locator(".tool-rail button").all())
      await expect(button).toBeInViewport({ ratio: 0.99 });
    expect((await page.getByRole("slider").boundingBox()).width).toBeGreaterThan(87);
    expect(await page.evaluate(awkwardControls)).toEqual([]);
    await lab.unfold("Trade-offs");
    const [plot, panel] = [
      await page.locator(".plot").boundingBox(),
      await page.locator(".more").boundingBox(),
    ];
    if (height > 1000) expect(plot.height).toBeLessThan(panel.height);
    await lab.unfold("Limits and rules");
    await page.getByLabel("Door cost").fill("2");
    for (const part of [lab.status, lab.button("Solve")]) await expect(part).toBeInViewport({ ratio: 0.99 });
  });
}

for (const [name, viewport, size] of [
  ["200% zoom", { width: 195, height: 422 }, "100%"],
  ["200% text", { width: 390, height: 844 }, "200%"],
]) {
  test(`at ${name} the canvas has room and nothing lies over Solve`, async ({ lab, page }) => {
    await page.setViewportSize(viewport);
    await lab.visit();
    await page.addStyleTag({ content: `html { font-size: ${size} }` });
    await expect(lab.button("Solve")).toHaveCSS("font-size", size === "200%" ? "28px" : "14px");
    expect((await lab.canvas.boundingBox()).height).toBeGreaterThan(149);
    const overflowing = (labels) =>
      labels.filter((label) => label.scrollWidth > label.clientWidth + 1).length;
    expect(await page.locator(".presets label, .tool-rail button").evaluateAll(overflowing)).toBe(0);
    await lab.click("Solve");
    await expect(lab.status).toHaveText(/^20 steps/);
    if (size === "100%") await expect(lab.status).toBeInViewport();
  });
}
