import { setUpBrowser } from "./setup/browser.js";
import { setUpRust } from "./setup/rust.js";
import { run, say } from "./setup/shell.js";
import { buildPackage, buildWasm, installPackages } from "./setup/steps.js";

installPackages();
setUpRust();
setUpBrowser();
buildWasm();
buildPackage();

const corpus = process.env.MAZELAB_CORPUS ? ["--", "--include-ignored"] : [];
/** @type {[string, ...string[]][]} */
const checks = [
  ["cargo", "fmt", "--all", "--check"],
  ["cargo", "clippy", "--workspace", "--all-targets", "--", "-D", "warnings"],
  ["biome", "ci", "--error-on-warnings"],
  ["tsc"],
  ["cargo", "test", "--workspace", ...corpus],
  ["wasm-pack", "test", "--headless", "--chrome"],
  ["playwright", "test"],
];
for (const check of checks) {
  say(check.join(" "));
  run(...check);
}
