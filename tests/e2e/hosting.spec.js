// The built site on a plain static host, under a sub-path, and offline.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer, get } from "node:http";
import { extname } from "node:path";
import { pathToFileURL } from "node:url";
import { expectRightLine } from "./checking.js";
import { expect, Lab, test } from "./lab.js";

test.use({ serviceWorkers: "allow" });

const NEWER_LINK = "#v3.AAAAAAAAAAAAAAAAZ";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** The site as a named release, whose page says which it is and which shares no asset's address with another. */
function fileOf(release, path) {
  const name = path.replace(/^\/class\/7b\//, "").replace(`assets-${release}/`, "assets/") || "index.html";
  if (!existsSync(`dist/${name}`) || name.startsWith("/")) return undefined;
  const content = readFileSync(`dist/${name}`);
  if (!["index.html", "service-worker.js"].includes(name)) return { name, content };
  const changed = content
    .toString()
    .replaceAll("assets/", `assets-${release}/`)
    .replace('"version":"', `"version":"${release}`)
    .replace("<body>", `<body data-release="${release}">`);
  return { name, content: changed };
}

/** It has only its current release. Like some real hosts, it does not know wasm's media type. */
async function host() {
  const site = { release: "first", asked: [] };
  const server = createServer((request, response) => {
    site.asked.push(request.url);
    const file = fileOf(site.release, request.url);
    if (!file) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[extname(file.name)] ?? "application/octet-stream" });
    response.end(file.content);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => server.close().closeAllConnections();
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}/class/7b/`, close });
}

const releaseIn = (page) => page.locator("body").getAttribute("data-release");

async function visitOnce(lab, site) {
  await lab.visit(site.url);
  await lab.click("Solve");
  await expect(lab.status).toHaveText(/^20 steps/);
  await lab.page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Publishes a release, reloads the tab, and waits until the browser has fetched all of it. */
async function publish(site, release, page) {
  site.release = release;
  await page.reload();
  const isWaiting = async (release) => {
    const { installing, waiting } = await navigator.serviceWorker.ready;
    return Boolean(waiting) && !installing && (await caches.keys()).some((name) => name.includes(release));
  };
  await expect.poll(() => page.evaluate(isWaiting, release)).toBe(true);
}

/** It needs scripts, a worker and a wasm module that the page does not start with. */
async function expectEverythingWorks(lab) {
  await lab.click("Examples", /^Keys and locks/);
  await expect(lab.status).toHaveText(/^58 steps/);
  await lab.click("中文");
  await expect(lab.status).toHaveText(/^58 步/);
}

test("after one visit everything works offline", async ({ lab, page }) => {
  const site = await host();
  await visitOnce(lab, site);
  site.close();
  await page.reload();
  await expectEverythingWorks(lab);
});

test("a compiler is fetched when it is first needed, and then works offline", async ({ lab, page }) => {
  test.slow();
  const site = await host();
  await visitOnce(lab, site);
  expect(site.asked.filter((path) => path.includes("compilers/"))).toEqual([]);
  await expectRightLine(page, "boj2178.bounds.py");
  site.close();
  await page.reload();
  await expectRightLine(page, "boj2206.readline.py");
});

test("a new release takes over when the last tab closes, and works offline", async ({
  lab,
  page,
  context,
}) => {
  const site = await host();
  await visitOnce(lab, site);
  await publish(site, "second", page);
  site.close();
  const newTab = async () => new Lab(await context.newPage()).visit(site.url);
  const other = await newTab();
  await page.close();
  await other.page.reload();
  expect(await releaseIn(other.page)).toBe("first");
  await other.page.close();

  // A tab opened before the browser has noticed that the others are gone holds the old release in place.
  await expect(async () => {
    const { page } = await newTab();
    const release = await releaseIn(page);
    await page.close();
    expect(release).toBe("second");
  }).toPass();
  await expectEverythingWorks(await newTab());
});

test("a link from a newer release updates the page and is tried once more", async ({ lab, page }) => {
  const site = await host();
  await visitOnce(lab, site);
  site.release = "second";
  await page.reload();
  await expect(lab.status).toHaveText(/^20 steps/);
  expect(await releaseIn(page)).toBe("first");
  await page.goto(site.url + NEWER_LINK);
  await expect(page.locator("body")).toHaveAttribute("data-release", "second");
  await expect(page.getByRole("alert")).toContainText("newer version");
  site.close();
});

test("a tab left on its release works on when a link skips to the one after next", async ({
  lab,
  page,
  context,
}) => {
  const site = await host();
  await visitOnce(lab, site);
  await publish(site, "second", page);
  await publish(site, "third", page);
  const other = await context.newPage();
  await other.goto(site.url + NEWER_LINK);
  await expect(other.locator("body")).toHaveAttribute("data-release", "third");
  const releases = await other.evaluate(async () =>
    (await caches.keys()).join().match(/first|second|third/g),
  );
  expect(releases).toEqual(["first", "third"]);
  await page.bringToFront();
  await expectEverythingWorks(lab);
  site.close();
});

test("the command's server serves the site and nothing else", async ({ baseURL }) => {
  const status = async (path) => (await once(get(baseURL, { path }), "response"))[0].resume().statusCode;
  expect(
    await Promise.all(
      ["/", "/icon.svg", "/package.json", "/../package.json", "/%2e%2e/package.json"].map(status),
    ),
  ).toEqual([200, 200, 404, 404, 404]);
});

test("index.html opened from disk says how to start", async ({ page }) => {
  await page.goto(pathToFileURL("index.html").href);
  await expect(page.getByText("Run npm start")).toBeVisible();
});

test("the page links to the licences of all that it includes", async ({ lab, page }) => {
  await lab.visit();
  await page.keyboard.press("?");
  const link = await page.getByRole("link", { name: /^Licences/ }).getAttribute("href");
  const text = await (await page.request.get(link)).text();
  const works = [
    "Pyodide",
    "CPython",
    "LLVM",
    "@codemirror/view",
    "preact",
    "lodash",
    "acorn",
    "@exodus/bytes",
  ];
  for (const name of [...works, "miniz_oxide (Rust crate)", "wasm-bindgen (Rust crate)"])
    expect(text).toContain(`\n${name}`);
  for (const holder of [
    "Marijn Haverbeke",
    "OpenJS Foundation",
    "Python Software Foundation",
    "Mozilla Public License",
  ])
    expect(text).toContain(holder);
});
