// Puts on PATH a Rust that can build for wasm, and wasm-pack.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { attempt, cache, fail, output, putFirstOnPath, run, say, which } from "./shell.js";

const TARGET = "wasm32-unknown-unknown";
const OLDEST_MINOR = 88;
const CONDA_VERSION = "1.96.0";
const WASM_TOOLS = ["wasm-pack", "binaryen"];
const condaPrefix = join(cache, `rust-${CONDA_VERSION}`);

function isNewEnough() {
  return Number(output("rustc", "--version").split(".")[1]) >= OLDEST_MINOR;
}

function canBuildWasm() {
  return isNewEnough() && existsSync(output("rustc", "--print", "target-libdir", "--target", TARGET));
}

function useEarlierCondaInstall() {
  if (!existsSync(join(condaPrefix, "lib/rustlib", TARGET))) return false;
  putFirstOnPath(join(condaPrefix, "bin"));
  return canBuildWasm();
}

function addTarget() {
  if (!which("rustup") || !isNewEnough()) return false;
  say("Adding Rust's wasm target with rustup");
  return attempt("rustup", "target", "add", TARGET) && canBuildWasm();
}

/**
 * @param {string} prefix
 * @param {string[]} packages
 */
function createFromConda(prefix, packages) {
  const conda = ["micromamba", "mamba", "conda"].find(which);
  if (!conda) return false;
  say(`Installing ${packages.join(", ")} from conda-forge into ${prefix} (once)`);
  return attempt(conda, "create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages);
}

function installFromConda() {
  const packages = [`rust=${CONDA_VERSION}`, `rust-std-${TARGET}=${CONDA_VERSION}`, ...WASM_TOOLS];
  return createFromConda(condaPrefix, packages) && useEarlierCondaInstall();
}

/** Without wasm-opt, wasm-pack tries to download its own. */
function setUpWasmTools() {
  if (which("wasm-pack") && which("wasm-opt")) return;
  const [fromConda, fromCargo] = [join(cache, "wasm-tools"), join(cache, "cargo-tools")];
  if (!existsSync(join(fromConda, "bin/wasm-opt"))) createFromConda(fromConda, WASM_TOOLS);
  for (const folder of [fromCargo, fromConda]) putFirstOnPath(join(folder, "bin"));
  if (which("wasm-pack")) return;
  say("Building wasm-pack (a few minutes, once)");
  run("cargo", "install", "wasm-pack", "--root", fromCargo);
}

/** @param {string[]} args */
export function wasmPackBuild(...args) {
  if (attempt("wasm-pack", "build", ...args)) return;
  if (which("wasm-opt")) fail("The wasm build failed.");
  say("Trying again without wasm-opt, in case it could not be downloaded. The module will be larger");
  run("wasm-pack", "build", "--no-opt", ...args);
}

export function setUpLinters() {
  if (output("cargo", "clippy", "--version") && output("cargo", "fmt", "--version")) return;
  say("Adding clippy and rustfmt with rustup");
  run("rustup", "component", "add", "clippy", "rustfmt");
}

export function setUpRust() {
  if (!(canBuildWasm() || useEarlierCondaInstall() || addTarget() || installFromConda())) {
    fail(
      `Mazelab needs Rust 1.${OLDEST_MINOR} or later with the ${TARGET} target.\n` +
        "Install rustup (https://rustup.rs) and run `rustup update`, or put micromamba on PATH. Then try again.",
    );
  }
  setUpWasmTools();
}
