// The temporary folder that a check works in.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

let folder: string | undefined;

/** Creates the folder on first use, and removes it when the process exits. */
export function temporaryFolder() {
  if (folder) return folder;
  const created = mkdtempSync(join(tmpdir(), "mazelab-"));
  process.once("exit", () => rmSync(created, { recursive: true, force: true, maxRetries: 3 }));
  folder = created;
  return created;
}
