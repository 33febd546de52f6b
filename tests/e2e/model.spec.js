// Random edits of mazes and of code, opens, reloads, Back, Forward and two tabs, held against a model of what
// must be saved.
// MAZELAB_MODEL_SEEDS sets how many sequences a sweep runs.

import { readFileSync } from "node:fs";
import { Puzzle } from "#tools";
import { expect, Lab, test } from "./lab.js";
import { contentOf, linkOf, savedCode, savedRecords } from "./saved.js";

const [WIDTH, HEIGHT, ACTIONS_IN_A_RUN] = [8, 4, 60];
const CODE_ACTIONS_IN_A_RUN = 30;
const SAMPLE = readFileSync("www/workspace/samples/boj2178.js", "utf8");
const PRESETS = { Shortest: "steps", "Fewest turns": "turns,steps", "Fewest doors": "doors,steps" };

const summary = ({ cells, question }) => ({ cells: cells.join(""), minimize: question.minimize.join() });
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

function rng(seed) {
  let state = seed;
  const below = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  return { below, pick: (list) => list[below(list.length)] };
}

/**
 * A record holds one version. A change to that version replaces it, and a change to any other starts a
 * new record. Nothing else writes.
 */
class Model {
  /** The newest first. */
  records = [];

  /** `screen` is { cases, undo, current }, with the `record` and the `version` of it that it came from. */
  commit(screen, isOwnWork) {
    if (!screen.record && !isOwnWork) return;
    if (!screen.record || screen.record.version !== screen.version) screen.record = {};
    screen.version = screen.record.version = { cases: screen.cases, undo: screen.undo };
    this.records = [screen.record, ...this.records.filter((one) => one !== screen.record)];
  }

  change(screen, fields, isDrawing) {
    const before = screen.cases[screen.current];
    if (isSame(before, { ...before, ...fields })) return;
    screen.undo = [...screen.undo, { current: screen.current, before }];
    screen.cases = screen.cases.with(screen.current, { ...before, ...fields });
    this.commit(screen, isDrawing);
  }

  undo(screen) {
    const step = screen.undo.at(-1);
    if (!step) return;
    screen.undo = screen.undo.slice(0, -1);
    screen.cases = screen.cases.with(step.current, step.before);
    screen.current = step.current;
    this.commit(screen, false);
  }

  /** A history entry shows its case as it left it. The other cases are the record's. */
  reopen(screen) {
    const [latest, own] = [screen.record?.version, screen.cases[screen.current]];
    if (latest && isSame(latest.cases[screen.current], own))
      Object.assign(screen, latest, { version: latest });
    else Object.assign(screen, { undo: [], cases: (latest ?? screen).cases.with(screen.current, own) });
  }
}

class Tab {
  entries = [];
  at = -1;

  constructor(page) {
    this.page = page;
    this.lab = new Lab(page);
  }

  get screen() {
    return this.entries[this.at];
  }

  /** Whatever is opened is a new entry, and ends the history. */
  set screen(screen) {
    this.entries.splice(++this.at, Infinity, screen);
  }

  /** By Share, which does not wait for the address or the database. */
  async expectScreen() {
    const shown = async () => summary(contentOf(Puzzle.ofLink(await this.lab.copy("Share"))));
    await expect.poll(shown).toEqual(this.screen.cases[this.screen.current]);
  }
}

for (let seed = 1; seed <= Number(process.env.MAZELAB_MODEL_SEEDS ?? 3); seed += 1) {
  test(`no edit is lost and nothing unedited is copied, sequence ${seed} @sweep`, async ({
    lab,
    context,
  }) => {
    test.slow();
    const [{ below, pick }, model, tabs] = [rng(seed), new Model(), []];
    let made = 0;
    /** Its third row counts in binary, so that no two are alike. */
    const newCells = () => {
      const count = (++made).toString(2).padStart(WIDTH, "0").replaceAll("0", ".").replaceAll("1", "#");
      return `${".".repeat(2 * WIDTH)}${count}${".".repeat(WIDTH)}`;
    };
    const rowsOf = (cells) => cells.match(new RegExp(`.{${WIDTH}}`, "g")).join("\n");
    const expectRecords = ({ page }) =>
      expect
        .poll(async () => (await savedRecords(page)).map(({ cases }) => cases.map(summary)))
        .toEqual(model.records.map(({ version }) => version.cases));
    const travel = async (tab, by, go) => {
      if (!tab.entries[tab.at + by]) return;
      await go();
      tab.at += by;
      model.reopen(tab.screen);
      await tab.expectScreen();
    };

    const actions = {
      async draw({ page, screen }) {
        const [x, y, { cells }] = [1 + below(WIDTH - 2), below(HEIGHT), screen.cases[screen.current]];
        await page.keyboard.press("b");
        await page.mouse.click(lab.at(x + 0.5, y + 0.5).x, lab.at(x + 0.5, y + 0.5).y);
        const index = y * WIDTH + x;
        model.change(
          screen,
          { cells: [...cells].with(index, cells[index] === "#" ? "." : "#").join("") },
          true,
        );
      },
      async ask(tab) {
        const [preset, minimize] = pick(Object.entries(PRESETS));
        await tab.lab.choose(preset);
        model.change(tab.screen, { minimize }, false);
      },
      async undo({ page, screen }) {
        await page.keyboard.press("Control+z");
        model.undo(screen);
      },
      async otherCase({ lab, screen }) {
        if (screen.cases.length < 2) return;
        screen.current = 1 - screen.current;
        await lab.click(new RegExp(`^Case ${screen.current + 1}`));
      },
      async link(tab) {
        const cells = newCells();
        await tab.lab.visit(linkOf(rowsOf(`S${cells.slice(1, -1)}G`)));
        tab.screen = { cases: [{ cells, minimize: "steps" }], undo: [], current: 0 };
        await tab.expectScreen();
      },
      async paste(tab) {
        const cases = [newCells(), newCells()].map((cells) => ({ cells, minimize: "turns,steps" }));
        const text = ({ cells }) =>
          `${HEIGHT} ${WIDTH}\n${rowsOf(cells).replaceAll("#", "*")}\n3 1 1 ${WIDTH} ${HEIGHT}\n`;
        await tab.lab.paste(`2\n${cases.map(text).join("")}`);
        await expect(tab.page.locator("dialog")).toHaveCount(0);
        tab.screen = { cases, undo: [], current: 0 };
        model.commit(tab.screen, true);
      },
      async recent(tab) {
        if (!model.records.length) return;
        const index = below(Math.min(model.records.length, 3));
        await tab.lab.click("Recent");
        await tab.lab
          .button(/^Open: /)
          .nth(index)
          .click();
        await expect(tab.page.locator("dialog")).toHaveCount(0);
        const record = model.records[index];
        const current = await tab.page.getByRole("button", { name: /^Case 2/, pressed: true }).count();
        tab.screen = { ...record.version, record, version: record.version, current };
        await tab.expectScreen();
      },
      reload: (tab) => travel(tab, 0, () => tab.page.reload()),
      back: (tab) => travel(tab, -1, () => tab.page.goBack()),
      forward: (tab) => travel(tab, 1, () => tab.page.goForward()),
      async newTab() {
        if (tabs.length === 2) await tabs.splice(below(2), 1)[0].page.close();
        tabs.push(new Tab(await context.newPage()));
        await actions.link(tabs.at(-1));
        await actions.recent(tabs.at(-1));
      },
      check: expectRecords,
    };

    tabs.push(new Tab(lab.page));
    await actions.link(tabs[0]);
    await lab.grid(WIDTH, HEIGHT);
    const weighted = [...Object.keys(actions), "draw", "draw", "draw", "draw", "back", "recent", "otherCase"];
    for (let count = 0; count < ACTIONS_IN_A_RUN; count += 1) {
      const [name, tab] = [pick(weighted), pick(tabs)];
      await test.step(`${name} in tab ${tabs.indexOf(tab)}`, async () => {
        await tab.page.bringToFront();
        await actions[name](tab);
      });
    }
    for (const tab of tabs) await expectRecords(tab);
    expect(model.records.length).toBeGreaterThan(1);
  });
}

/** As for mazes: typing into a record's text replaces it, and any other change starts a new record. */
class CodeModel {
  records = [];

  type(screen, text) {
    if (screen.record?.text !== screen.text) screen.record = undefined;
    screen.text += text;
    this.save(screen);
  }

  paste(screen, text) {
    this.leave(screen);
    Object.assign(screen, { text, record: undefined });
    this.save(screen);
  }

  save(screen) {
    if (!screen.record) {
      screen.record = {};
      this.records.push(screen.record);
    }
    screen.record.text = screen.text;
  }

  /** A text that is on this screen alone is saved before another takes its place. */
  leave(screen) {
    if (!screen.text || screen.text === SAMPLE || this.records.some(({ text }) => text === screen.text))
      return;
    screen.record = undefined;
    this.save(screen);
  }
}

for (let seed = 1; seed <= Number(process.env.MAZELAB_MODEL_SEEDS ?? 3); seed += 1) {
  test(`no code is lost and nothing unedited is copied, sequence ${seed} @sweep`, async ({
    lab,
    context,
  }) => {
    test.slow();
    const [{ below, pick }, model, tabs] = [rng(seed), new CodeModel(), []];
    let made = 0;
    const editorOf = ({ page }) => page.getByRole("textbox", { name: "Your code" });
    const shownText = (tab) =>
      editorOf(tab).evaluate((editor) => editor.cmTile.root.view.state.doc.toString());
    const turnTo = async ({ page }, problem, label) => {
      await page.evaluate((name) => location.assign(`#check=${name}`), problem);
      await expect(page.locator(".problem-header .note")).toContainText(label);
    };

    const actions = {
      async type(tab) {
        await editorOf(tab).press("ControlOrMeta+End");
        await tab.page.keyboard.insertText(` // edit ${++made}`);
        model.type(tab.screen, ` // edit ${made}`);
      },
      async paste(tab) {
        const text = `// ${String.fromCharCode(0x4e00 + ++made).repeat(12)}`;
        await editorOf(tab).press("ControlOrMeta+a");
        await tab.page.keyboard.insertText(text);
        model.paste(tab.screen, text);
      },
      async sample(tab) {
        await turnTo(tab, "abc007c", "ABC");
        await tab.lab.click("Try a wrong solution (of BOJ 2178)");
        await expect(tab.page.locator("[data-verdict=wrong]")).toBeVisible();
        model.leave(tab.screen);
        tab.screen = { text: SAMPLE, aside: tab.screen.text === SAMPLE ? tab.screen.aside : tab.screen };
      },
      async backToOwn(tab) {
        if (!tab.screen.aside) return;
        await tab.lab.click("Back to your code");
        model.leave(tab.screen);
        tab.screen = tab.screen.aside;
      },
      async otherProblem(tab) {
        await turnTo(tab, "lc505", "505");
        await turnTo(tab, "boj2178", "2178");
      },
      reload: ({ page }) => page.reload(),
      async newTab() {
        if (tabs.length === 2) await tabs.splice(below(2), 1)[0].page.close();
        const tab = new Tab(await context.newPage());
        await tab.lab.visit("./#check=boj2178");
        const text = await shownText(tab);
        const record = model.records.find((one) => one.text === text);
        expect(record, "a new tab shows a saved program").toBeDefined();
        tab.screen = { text, record };
        tabs.push(tab);
      },
    };

    tabs.push(new Tab(lab.page));
    await lab.visit("./#check=boj2178");
    tabs[0].screen = { text: "" };
    await actions.paste(tabs[0]);
    await actions.newTab();
    const weighted = [...Object.keys(actions), "type", "type", "type", "backToOwn"];
    for (let count = 0; count < CODE_ACTIONS_IN_A_RUN; count += 1) {
      const [name, tab] = [pick(weighted), pick(tabs)];
      await test.step(`${name} in tab ${tabs.indexOf(tab)}`, async () => {
        await tab.page.bringToFront();
        await actions[name](tab);
        for (const one of tabs) await expect.poll(() => shownText(one)).toBe(one.screen.text);
        const texts = model.records.map(({ text }) => text).sort();
        for (const one of tabs) await expect.poll(() => savedCode(one.page, "boj2178")).toEqual(texts);
      });
    }
    expect(model.records.length).toBeGreaterThan(2);
  });
}
