// What a pasted program cannot do to the page.

import { once } from "node:events";
import { createServer } from "node:http";
import { chromium, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findHeadlessChromium } from "../../scripts/setup/browser.js";
import { checkInPage, paste } from "../programs/page.js";
import { expectVerdict } from "./checking.js";
import { drivePage } from "./engines/puppeteer.js";
import { Visitor } from "./engines/visitor.js";
import { expect, Lab } from "./lab.js";

test.slow();

test("a program that never ends, floods or recurses for ever gets a verdict", async ({ page }) => {
  const lab = await new Lab(page).visit();
  await paste(page, "abc007c", "for (let turn = 0; ; turn++);");
  await lab.click("Check", "中文", "English", "Cancel");
  await expect(page.locator("iframe")).toHaveCount(0);
  await expectVerdict(page, "for (let turn = 0; ; turn++);", "slow", /an infinite loop/);
  await expectVerdict(page, "for (;;) console.log(1);", "wrong", /Too much output/);
  await expectVerdict(page, "const f = () => f() + 1;\nf();", "crash", /stack overflow/);
  await lab.click("Playground", "Solve");
  await expect(lab.status).toHaveText(/^\d+ step/);
});

// Playwright takes the crash of any frame for a crash of its page, so this test drives Chromium with Puppeteer.
test("a program that uses up the memory ends only its own process", async ({ baseURL, viewport }) => {
  const browser = await puppeteer.launch({
    executablePath: findHeadlessChromium() ?? chromium.executablePath(),
    defaultViewport: viewport,
    // Puppeteer's own flags would keep a sandboxed frame in the process of its page.
    ignoreDefaultArgs: true,
    waitForInitialPage: false,
    args: ["--headless", "--no-sandbox", "--site-per-process", "--js-flags=--max-old-space-size=100"],
  });
  try {
    const visitor = new Visitor(await drivePage(browser, viewport));
    await visitor.browser.goto(`${baseURL}#check=abc007c`);
    await visitor.expect(".cm-placeholder", "tagName").toBeTruthy();
    await visitor.pasteCode("const all = [];\nfor (;;) all.push(new Array(1e6).fill(0.5));");
    await visitor.click("Check");
    await expect.poll(() => visitor.read("[data-verdict]"), { timeout: 90_000 }).toMatch(/^Too much memory/);
    await visitor.click("Playground", "Solve");
    await visitor.expectStatus().toMatch(/^\d+ step/);
  } finally {
    await browser.close();
  }
});

test("a program reaches no server, no saved maze and no page", async ({ page }) => {
  const heard = [];
  const server = createServer((request, response) => {
    heard.push(request.url);
    response.writeHead(200, { "Access-Control-Allow-Origin": "*" }).end();
  });
  server.on("upgrade", (request, socket) => heard.push(request.url) && socket.destroy());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  const attempts = {
    fetch: `fetch("${url}/fetch")`,
    request: `{ const request = new XMLHttpRequest(); request.open("GET", "${url}/request", false); request.send(); }`,
    scripts: `importScripts("${url}/scripts")`,
    // The runner turns a plain `import()` into `require`, so only `eval` reaches the browser's own.
    module: `globalThis.eval('import("${url}/module")')`,
    socket: `new WebSocket("${url.replace("http", "ws")}/socket")`,
    events: `new EventSource("${url}/events")`,
    worker: `new Worker(URL.createObjectURL(new Blob(['fetch("${url}/worker")'])))`,
    mazes: 'indexedDB.open("mazelab")',
    caches: "caches.keys()",
    code: "localStorage.length",
    page: "parent.document",
  };
  const tries = Object.entries(attempts).map(([name, attempt]) => `${name}: () => ${attempt}`);
  const program = `for (const [name, attempt] of Object.entries({ ${tries} })) {
    try { attempt()?.catch?.(() => {}); } catch { console.log(name); }
  }`;
  await new Lab(page).visit();
  expect(await checkInPage(page, "abc007c", program)).toMatchObject({ verdict: "wrong" });
  const refused = (await page.locator("[data-verdict] samp").nth(1).textContent()).split("\n");
  expect(refused).toEqual(expect.arrayContaining(["request", "scripts", "mazes", "caches", "code", "page"]));
  // The server does hear a page that has no such policy.
  await page.goto(`${url}/control`);
  server.close().closeAllConnections();
  expect(heard.filter((path) => path !== "/favicon.ico")).toEqual(["/control"]);
});
