import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

let folder: string | undefined;

/** One for the whole command, removed when it ends. */
export function scratchFolder() {
  if (folder) return folder;
  const made = mkdtempSync(join(tmpdir(), "mazelab-"));
  process.once("exit", () => rmSync(made, { recursive: true, force: true, maxRetries: 3 }));
  folder = made;
  return made;
}
