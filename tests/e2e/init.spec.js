// What `init` takes in Node. A process loads the module once, so each test starts its own.

import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";

async function printed(statements) {
  const program = `
    import { readFileSync } from "node:fs";
    import { fileURLToPath } from "node:url";
    import init, { Maze } from "mazelab";
    const href = import.meta.resolve("mazelab/mazelab.wasm");
    const bytes = readFileSync(new URL(href));
    ${statements};
    console.log(String(Maze.parse("S.G").solve().steps));`;
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "--eval", program]);
  return stdout.trim().split("\n");
}

for (const [kind, source] of Object.entries({
  "a file: URL": "new URL(href)",
  "a file: URL in a string": "href",
  "a path": "fileURLToPath(href)",
  "a relative path": '"pkg/library/mazelab_bg.wasm"',
  "a data: URL": '"data:application/wasm;base64," + bytes.toString("base64")',
  "a Buffer": "bytes",
  "an ArrayBuffer": "Uint8Array.from(bytes).buffer",
})) {
  test(`init takes ${kind}`, async () => {
    expect(await printed(`await init(${source})`)).toEqual(["2"]);
  });
}

test("init takes an http: URL", async ({ baseURL }) => {
  const name = readdirSync("dist/assets")
    .filter((name) => name.endsWith(".wasm"))
    .find((name) => readFileSync(`dist/assets/${name}`).equals(readFileSync("pkg/mazelab_bg.wasm")));
  expect(await printed(`await init("${baseURL}assets/${name}")`)).toEqual(["2"]);
});

test("init says what is wrong with its argument, and can be tried again", async ({ baseURL }) => {
  const sources = `["absent.wasm", "${baseURL}absent.wasm", bytes.subarray(0, 100), null, { url: href }]`;
  expect(
    await printed(`
      for (const source of ${sources}) await init(source).catch((error) => console.log(String(error)));
      await init()`),
  ).toEqual([
    expect.stringMatching(/^Error: .* from absent\.wasm\. .*ENOENT/),
    expect.stringMatching(/^Error: .* from http:.*absent\.wasm\. .*404/),
    expect.stringMatching(/^Error: .* from the bytes given/),
    expect.stringMatching(/^TypeError: `init` takes/),
    expect.stringMatching(/^TypeError: `init` takes/),
    "2",
  ]);
});
