// Finds the browsers that the tests and benchmarks drive.

import { attempt, fail, run, say, which } from "./shell.js";

/** `undefined` leaves the choice to Playwright, which then uses its own download. */
export function findChromium() {
  return (
    process.env.MAZELAB_CHROMIUM || ["chromium", "chromium-browser", "google-chrome"].map(which).find(Boolean)
  );
}

export function setUpBrowser() {
  if (findChromium() && which("chromedriver")) return;
  if (process.getuid?.() === 0 && which("apt-get")) {
    say("Installing Chromium and its driver with apt-get");
    run("apt-get", "update", "-qq");
    run("apt-get", "install", "-y", "-qq", "chromium", "chromium-driver");
  } else if (!findChromium()) {
    say("Downloading Chromium for Playwright");
    if (!attempt("playwright", "install", "chromium")) {
      fail(
        "The tests need Chromium and chromedriver. On Debian: sudo apt-get install chromium chromium-driver",
      );
    }
  }
}
