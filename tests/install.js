// Installs the packed package outside the checkout, and uses it as a command, from Node, from
// TypeScript, from a Vite project and from a plain page. With --git it installs from the repository, which builds it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { build, createServer, preview } from "vite";
import { findChromium } from "../scripts/setup/browser.js";
import { root } from "../scripts/setup/shell.js";

const folder = mkdtempSync(join(tmpdir(), "mazelab-install-"));
const run = (program, args, options) =>
  execFileSync(program, args, { cwd: folder, encoding: "utf8", ...options });
const write = (name, text) => writeFileSync(join(folder, name), text);

const packed = () =>
  run("npm", ["pack", "--silent", "--pack-destination", folder], { cwd: root }).trim().split("\n").at(-1);
write("package.json", '{ "type": "module" }');
run("npm", [
  "install",
  "--prefer-offline",
  process.argv.includes("--git") ? `git+${pathToFileURL(root)}` : `./${packed()}`,
]);

assert.match(run("npx", ["mazelab", "solve", "-"], { input: "S.\n#G" }), /^2 steps · 1 turn/);

const program = `import init, { Maze } from "mazelab";
await init();
const answer = Maze.parse("S.\\n#G").solve({ minimize: ["turns"] });
console.log(answer.found ? "steps " + answer.steps : answer.reason);
`;
write("main.js", program);
assert.equal(run(process.execPath, ["main.js"]), "steps 2\n");

write("typed.ts", `${program}// @ts-expect-error\nMaze.parse("SG").solve({ minimize: ["speed"] });\n`);
run(join(root, "node_modules/.bin/tsc"), ["--strict", "--noEmit", "--module", "nodenext", "typed.ts"]);

write("index.html", '<script type="module" src="/main.js"></script>');
const config = {
  root: folder,
  configFile: false,
  logLevel: "error",
  server: { port: 0 },
  preview: { port: 0 },
};
await build(config);
const unbundled = { ...config, build: { outDir: "node_modules/mazelab" } };
write(
  "node_modules/mazelab/index.html",
  `<script type="module">${program.replace("mazelab", "/build/library/index.js")}</script>`,
);
const browser = await chromium.launch({ executablePath: findChromium() });
for (const server of [
  await preview(config),
  await preview(unbundled),
  await (await createServer(config)).listen(),
]) {
  const page = await browser.newPage();
  await Promise.all([
    page.waitForEvent("console", (entry) => entry.text() === "steps 2"),
    page.goto(server.resolvedUrls.local[0]),
  ]);
  await server.close();
}

const served = spawn(join(folder, "node_modules/.bin/mazelab"), ["--port", "0"]);
const [url] = await once(served.stdout, "data");
const page = await browser.newPage();
await page.goto(url.toString().trim());
await page.getByRole("button", { name: "Solve" }).click();
await page.getByText("20 steps").waitFor();
served.kill();
await browser.close();
rmSync(folder, { recursive: true });
console.log("The installed package works as a command, in Node, in TypeScript and in Vite.");
