import { defineConfig } from "@playwright/test";
import { findHeadlessChromium } from "../scripts/setup/browser.js";

const PORT = Number(process.env.MAZELAB_TEST_PORT ?? 17280);

export default defineConfig({
  testDir: "e2e",
  outputDir: "../test-results",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  // Much of a test is waiting, so three keep two cores busy.
  workers: 3,
  fullyParallel: true,
  grepInvert: process.env.MAZELAB_SWEEP ? undefined : /@sweep/,
  projects: [
    // One browser with an X server at a time.
    { name: "other engines", testMatch: "engines.spec.js", workers: 1 },
    { name: "Chromium", testIgnore: "engines.spec.js" },
  ],
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    viewport: { width: 1440, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
    serviceWorkers: "block",
    launchOptions: {
      executablePath: findHeadlessChromium(),
      args: [
        // Without this flag, the headless shell crashes when wasm accesses memory out of bounds.
        "--js-flags=--wasm-enforce-bounds-checks",
        // Without an emulated graphics card and its process, a simple test takes a fifth less time.
        "--disable-gpu",
        "--disable-software-rasterizer",
        "--in-process-gpu",
        "--num-raster-threads=1",
      ],
    },
  },
  webServer: {
    cwd: "..",
    command: `node build/cli/main.js --port ${PORT}`,
    url: `http://127.0.0.1:${PORT}/`,
  },
});
