// The steps from a fresh clone to a built site. Each is skipped when its inputs have not changed.

import { chmodSync, copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setUpRust } from "./rust.js";
import { putFirstOnPath, root, run, say, whenChanged } from "./shell.js";
import { setUpWasmTools, wasmPackBuild } from "./wasm-tools.js";

putFirstOnPath(join(root, "node_modules/.bin"));

export function installPackages() {
  whenChanged("node_modules/.mazelab-stamp", ["package-lock.json"], () => {
    say("Installing npm packages");
    run("npm", "ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund");
  });
}

export function buildWasm() {
  const sources = [
    "Cargo.toml",
    "Cargo.lock",
    "crate/solver/Cargo.toml",
    "crate/solver/src",
    "crate/solver/problems",
    "crate/web",
  ];
  whenChanged("pkg/.stamp", sources, () => {
    setUpRust();
    setUpWasmTools();
    say("Building the wasm module (the first time, wasm-pack may spend five minutes on its own tools)");
    wasmPackBuild("--release", "--target", "web", "--no-pack");
    say("Building the smaller module that the page starts with");
    wasmPackBuild(
      "--release",
      "--target",
      "web",
      "--no-pack",
      "--out-dir",
      "pkg/core",
      "--no-default-features",
    );
    // It would make `npm pack` leave the module out.
    rmSync(join(root, "pkg/.gitignore"), { force: true });
  });
}

/** Only the command loads this module, so `npm start` does without it. */
function buildPictures() {
  const sources = ["Cargo.toml", "Cargo.lock", "crate/wasm-pictures", "package-lock.json"];
  whenChanged("pkg/pictures/.stamp", sources, () => {
    setUpRust();
    setUpWasmTools();
    say("Building the module with which the command reads and draws pictures");
    const folder = join(root, "pkg/pictures");
    const output = ["--out-dir", folder, "--out-name", "pictures"];
    wasmPackBuild("crate/wasm-pictures", "--release", "--target", "web", "--no-pack", ...output);
    // It would make `npm pack` leave the module out.
    rmSync(join(folder, ".gitignore"), { force: true });
    for (const weight of ["400Regular", "700Bold"]) {
      const name = `Arimo_${weight}.ttf`;
      copyFileSync(join(root, "node_modules/@expo-google-fonts/arimo", weight, name), join(folder, name));
    }
  });
}

export function buildPackage() {
  buildPictures();
  const sources = ["pkg", "js", "scripts/site/library.js", "tsconfig.json"];
  whenChanged("build/.stamp", sources, () => {
    say("Building the library and the command into build/");
    rmSync(join(root, "build"), { recursive: true, force: true });
    run("tsc", "--project", "js/tsconfig.json");
    run("rolldown", "--config", "scripts/site/library.js", "--logLevel", "warn");
    chmodSync(join(root, "build/cli/main.js"), 0o755);
  });
  // The site's licence notices come from Cargo too.
  setUpRust();
  say("Building the site into dist/");
  run("vite", "build", "--logLevel", "warn");
}
