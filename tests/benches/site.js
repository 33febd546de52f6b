// Serves the built site on a free port, and launches Chromium.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { findChromium } from "../../scripts/setup/browser.js";

export async function openSite() {
  const server = spawn(process.execPath, ["build/cli/main.js", "--port", "0"]);
  const url = (await once(server.stdout, "data")).toString().trim();
  const browser = await chromium.launch({ executablePath: findChromium() });
  return { url, browser, close: () => browser.close().finally(() => server.kill()) };
}
