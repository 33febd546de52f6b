// The built site on a plain static host, under a sub-path, and offline.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer, get } from "node:http";
import { extname } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "./lab.js";

test.use({ serviceWorkers: "allow" });

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Like some real hosts, it does not know wasm's media type. */
async function host() {
  const site = { edit: (_name, content) => content };
  const server = createServer((request, response) => {
    const name = request.url.replace(/^\/class\/7b\//, "") || "index.html";
    if (!existsSync(`dist/${name}`) || name.startsWith("/")) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(site.edit(name, readFileSync(`dist/${name}`)));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => server.close().closeAllConnections();
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}/class/7b/`, close });
}

async function visitOnce(lab, site) {
  await lab.visit(site.url);
  await lab.click("Solve");
  await expect(lab.status).toHaveText(/^20 steps/);
  await lab.page.waitForFunction(() => navigator.serviceWorker.controller);
}

test("after one visit everything works offline", async ({ lab, page }) => {
  const site = await host();
  await visitOnce(lab, site);
  site.close();
  await page.reload();
  await lab.click("Examples", /^Keys and locks/);
  await expect(lab.status).toHaveText(/^58 steps/);
  await lab.click("中文");
  await expect(lab.status).toHaveText(/^58 步/);
});

test("a link from a newer release updates the page and is tried once more", async ({ lab, page }) => {
  const site = await host();
  await visitOnce(lab, site);
  const changes = {
    "service-worker.js": ['"version":"', '"version":"next'],
    "index.html": ["<body>", '<body data-release="next">'],
  };
  site.edit = (name, content) => (changes[name] ? content.toString().replace(...changes[name]) : content);
  await page.reload();
  await expect(lab.status).toHaveText(/^20 steps/);
  await expect(page.locator("[data-release]")).toHaveCount(0);
  await page.goto(`${site.url}#v2.AAAAAAAAAAAAAAAAZ`);
  await expect(page.locator("[data-release]")).toHaveCount(1);
  await expect(page.getByRole("alert")).toContainText("newer version");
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
  await expect(page.getByText("npm start")).toBeVisible();
});
