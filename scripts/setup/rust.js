// Puts on PATH a Rust that can build for wasm, and wasm-pack.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { attempt, cache, fail, output, putFirstOnPath, run, say, which } from "./shell.js";

const TARGET = "wasm32-unknown-unknown";
const OLDEST_MINOR = 88;
const CONDA_VERSION = "1.96.0";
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

function installFromConda() {
  const conda = ["micromamba", "mamba", "conda"].find(which);
  if (!conda) return false;
  say(
    `Installing Rust ${CONDA_VERSION} with its wasm target from conda-forge into ${condaPrefix} (2 GB, once)`,
  );
  const packages = [`rust=${CONDA_VERSION}`, `rust-std-${TARGET}=${CONDA_VERSION}`, "wasm-pack", "binaryen"];
  return (
    attempt(conda, "create", "-y", "-q", "-p", condaPrefix, "-c", "conda-forge", ...packages) &&
    useEarlierCondaInstall()
  );
}

export function setUpRust() {
  if (!(canBuildWasm() || useEarlierCondaInstall() || addTarget() || installFromConda())) {
    fail(
      `Mazelab needs Rust 1.${OLDEST_MINOR} or later with the ${TARGET} target.\n` +
        "Install rustup (https://rustup.rs) and run `rustup update`, or put micromamba on PATH. Then try again.",
    );
  }
  const tools = join(cache, "tools");
  if (!which("wasm-pack")) putFirstOnPath(join(tools, "bin"));
  if (!which("wasm-pack")) {
    say("Building wasm-pack (a few minutes, once)");
    run("cargo", "install", "wasm-pack", "--root", tools);
  }
}
