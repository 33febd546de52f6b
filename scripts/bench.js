// npm run bench -- [solver] [prepared] [games] [calls] [hard] [features] [scale] [page] [checking] [class] [--maps FOLDER]
//   [--image PNG] [--source FILE]...

import { parseArgs } from "node:util";
import { setUpBrowser } from "./setup/browser.js";
import { setUpJava } from "./setup/compilers.js";
import { setUpRust } from "./setup/rust.js";
import { fail, run, say, whenChanged } from "./setup/shell.js";
import { buildPackage, buildWasm, installPackages } from "./setup/steps.js";
import { setUpWasmTools, wasmPackBuild } from "./setup/wasm-tools.js";

const SECTIONS = [
  "solver",
  "prepared",
  "games",
  "calls",
  "hard",
  "features",
  "scale",
  "page",
  "checking",
  "class",
];
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    maps: { type: "string" },
    image: { type: "string" },
    source: { type: "string", multiple: true },
  },
});
const unknown = positionals.find((name) => !SECTIONS.includes(name));
if (unknown)
  fail(`There is no benchmark “${unknown}”. Choose from ${SECTIONS.join(", ")}; give a folder with --maps.`);

installPackages();
buildWasm();
buildPackage();
for (const section of positionals.length ? positionals : SECTIONS) {
  if (section === "solver" || section === "games") {
    whenChanged("tests/benches/peer/pkg/.stamp", ["tests/benches/peer/src", "Cargo.lock"], () => {
      setUpRust();
      setUpWasmTools();
      say("Building the pathfinding crate to wasm");
      wasmPackBuild("tests/benches/peer", "--profile", "peer", "--target", "nodejs");
    });
  }
  if (section === "page" || section === "checking") setUpBrowser();
  if (section === "checking" || section === "class") setUpJava();
  say(`Benchmark: ${section}`);
  const input = section === "checking" ? values.source : section === "page" ? values.image : values.maps;
  run("node", `tests/benches/${section}.js`, ...[input ?? []].flat());
}
