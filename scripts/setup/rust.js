// Finds or installs a Rust toolchain that can build for wasm, and puts it on PATH.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { createEnvironment, enterEnvironment } from "./conda.js";
import { attempt, cache, fail, output, run, say, which } from "./shell.js";

const TARGET = "wasm32-unknown-unknown";
const MIN_MINOR_VERSION = 88;
const CONDA_VERSION = "1.96.0";
const condaPrefix = join(cache, `rust-${CONDA_VERSION}`);

function isNewEnough() {
  return Number(output("rustc", "--version").split(".")[1]) >= MIN_MINOR_VERSION;
}

function canBuildWasm() {
  return isNewEnough() && existsSync(output("rustc", "--print", "target-libdir", "--target", TARGET));
}

function useEarlierCondaInstall() {
  return enterEnvironment(condaPrefix, `lib/rustlib/${TARGET}`) && canBuildWasm();
}

function addTarget() {
  if (!which("rustup") || !isNewEnough()) return false;
  say("Adding Rust's wasm target with rustup");
  return attempt("rustup", "target", "add", TARGET) && canBuildWasm();
}

function installFromConda() {
  const packages = [`rust=${CONDA_VERSION}`, `rust-std-${TARGET}=${CONDA_VERSION}`];
  return createEnvironment(condaPrefix, packages) && useEarlierCondaInstall();
}

export function setUpLinters() {
  if (output("cargo", "clippy", "--version") && output("cargo", "fmt", "--version")) return;
  say("Adding clippy and rustfmt with rustup");
  run("rustup", "component", "add", "clippy", "rustfmt");
}

export function setUpRust() {
  if (canBuildWasm() || useEarlierCondaInstall() || addTarget() || installFromConda()) return;
  fail(
    `Mazelab needs Rust 1.${MIN_MINOR_VERSION} or later with the ${TARGET} target.\n` +
      "Install rustup (https://rustup.rs) and run `rustup update`, or put micromamba on PATH. Then try again.",
  );
}
