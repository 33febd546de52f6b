// The system's Firefox, over WebDriver BiDi. Playwright drives only its own patched build.

import puppeteer from "puppeteer-core";
import { findFirefox } from "../../../scripts/setup/browser.js";

export const firefox = {
  name: "Firefox",
  isInstalled: Boolean(findFirefox()),

  async launch({ viewport, downloads }) {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: findFirefox(),
      defaultViewport: viewport,
      extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": downloads },
    });
    const page = await browser.newPage();
    const { keyboard, mouse } = page;
    return {
      goto: (url) => page.goto(url),
      reload: () => page.reload(),
      evaluate: (script, ...args) => page.evaluate(script, ...args),
      type: (text) => keyboard.type(text),
      upload: async (selector, file) => (await page.$(selector)).uploadFile(file),
      close: () => browser.close(),
      async drag([first, ...others]) {
        await mouse.move(first.x, first.y);
        await mouse.down();
        for (const { x, y } of others) await mouse.move(x, y);
        await mouse.up();
      },
      async shortcut(letter) {
        const modifier = process.platform === "darwin" ? "Meta" : "Control";
        await keyboard.down(modifier);
        await keyboard.press(letter);
        await keyboard.up(modifier);
      },
    };
  },
};
