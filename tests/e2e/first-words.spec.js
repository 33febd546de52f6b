// What shows before the page has started, and the keyboard after a menu.

import { expect, test } from "./lab.js";

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  for (const part of ["index-*.js", "*.wasm"]) {
    test(`a start that lacks ${part} offers another try`, async ({ page }) => {
      const arrival = {};
      await page.route(`**/assets/${part}`, (route) => Object.assign(arrival, { route }), { times: 1 });
      await page.goto("./", { waitUntil: "commit" });
      await expect(page.getByText("正在加载")).toBeVisible();
      await expect(page.getByText("npm start").first()).toBeHidden();
      await expect.poll(() => arrival.route).toBeDefined();
      await arrival.route.abort();
      await page.getByRole("button", { name: "重试" }).click();
      await expect(page.getByRole("status")).toContainText("画一个迷宫");
    });
  }

  test("a number out of range and broken JSON are explained", async ({ lab, page }) => {
    await lab.visit();
    await lab.click("新建");
    await page.getByLabel("宽").fill("5000");
    await expect(page.getByLabel("宽")).toHaveJSProperty(
      "validationMessage",
      "请输入 1 到 4,096 之间的整数。",
    );
    await lab.click("关闭", "打开");
    await page.getByRole("textbox").fill('{"mazelab": 1,, }');
    await expect(page.getByText("不是有效的 JSON")).toBeVisible();
  });
});

test("the keyboard draws walls with Space, never erases by moving, and works on after a menu", async ({
  lab,
  page,
}) => {
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await lab.open(
    "+---+---+---+---+\n| S       #     |\n+   +---+   +   +\n|             G |\n+---+---+---+---+",
  );
  await lab.unfold("Algorithm");
  await page.getByLabel("Algorithm", { exact: true }).focus();
  await press("b");
  await expect(lab.button("Block")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByLabel("Algorithm", { exact: true })).toHaveValue("auto");
  await lab.canvas.focus();
  await press(
    "Shift+ArrowRight Shift+ArrowRight Shift+ArrowRight ArrowDown ArrowLeft ArrowLeft e Space d Space",
  );
  await lab.expectAddress("drawing").toContain("| S   #   #   # |\n+   +---+   +   +\n|   D         G |");
});
