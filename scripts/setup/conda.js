// Environments from conda-forge, used without being activated.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { attempt, isWindows, putFirstOnPath, say, which } from "./shell.js";

/**
 * Returns whether it succeeded, which it cannot without micromamba, mamba or conda.
 * @param {string} prefix
 * @param {string[]} packages
 */
export function createEnvironment(prefix, packages) {
  const conda = ["micromamba", "mamba", "conda"].find(which);
  if (!conda) return false;
  say(`Installing ${packages.join(", ")} from conda-forge into ${prefix} (once)`);
  return attempt(conda, "create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages);
}

/**
 * Puts an environment's programs first on PATH, if it has the given file or folder.
 * @param {string} prefix
 * @param {string} needed as it is named on Unix, such as "lib/rustlib"
 */
export function enterEnvironment(prefix, needed) {
  // On Windows, what Unix has at the top is under Library, and the top holds the C runtime's DLLs.
  const top = isWindows ? join(prefix, "Library") : prefix;
  if (!existsSync(join(top, needed))) return false;
  if (isWindows) putFirstOnPath(prefix);
  putFirstOnPath(join(top, "bin"));
  return true;
}
