// The page as a user works it, in any browser that can run a script and take real mouse and key input.

import { expect } from "@playwright/test";

/** Runs in the page. The middle of the control with that name, once it is enabled and nothing covers it. */
function middleOf(name) {
  const controls = (document.querySelector("dialog") ?? document).querySelectorAll("button, label");
  const nameOf = (control) =>
    control.ariaLabel ??
    (control.querySelector("strong") ?? control.querySelector("span") ?? control).textContent;
  const control = [...controls].find((control) => nameOf(control) === name && !control.disabled);
  if (!control) return null;
  control.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = control.getBoundingClientRect();
  const middle = { x: left + width / 2, y: top + height / 2 };
  return control.contains(document.elementFromPoint(middle.x, middle.y)) ? middle : null;
}

const PROMPTLY = { intervals: [50] };

export class Visitor {
  constructor(browser) {
    this.browser = browser;
  }

  async click(...names) {
    for (const name of names) {
      let middle;
      const hasSettled = async () => {
        const before = middle;
        middle = await this.browser.evaluate(middleOf, name);
        return middle && middle.x === before?.x && middle.y === before?.y;
      };
      await expect.poll(hasSettled, { ...PROMPTLY, message: `“${name}” can be clicked` }).toBeTruthy();
      await this.browser.drag([middle]);
    }
  }

  /** A property of the first element that matches, or null. */
  read(selector, property = "textContent") {
    const script = (selector, property) => document.querySelector(selector)?.[property] ?? null;
    return this.browser.evaluate(script, selector, property);
  }

  expect(selector, property) {
    return expect.poll(() => this.read(selector, property), { ...PROMPTLY, message: selector });
  }

  expectStatus() {
    return this.expect("[role=status]");
  }

  /** Drags through points given as shares of the canvas's width and height. */
  async draw(...points) {
    const box = await this.browser.evaluate(() =>
      document.querySelector("canvas").getBoundingClientRect().toJSON(),
    );
    await this.browser.drag(
      points.map(([x, y]) => ({ x: box.x + x * box.width, y: box.y + y * box.height })),
    );
  }

  picture() {
    return this.browser.evaluate(() => document.querySelector("canvas").toDataURL());
  }

  pasteCode(text) {
    return this.browser.evaluate((text) => {
      const event = Object.assign(new Event("paste", { bubbles: true, cancelable: true }), {
        clipboardData: { getData: () => text },
      });
      document.querySelector(".cm-content").dispatchEvent(event);
    }, text);
  }

  /** Pastes into Open with the keyboard, since these browsers do not let a script read the clipboard. */
  async pasteIntoOpen() {
    await this.click("Open");
    await this.expect("dialog textarea:focus", "tagName").toBeTruthy();
    await this.browser.shortcut("a");
    await this.browser.shortcut("v");
    return this.expect("dialog textarea", "value");
  }
}
