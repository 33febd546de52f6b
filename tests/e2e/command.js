import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "@playwright/test";

export function mazelab(args, input = "", encoding = "utf8") {
  const list = typeof args === "string" ? args.split(" ") : args;
  const { status, stdout, stderr } = spawnSync(process.execPath, ["build/cli/main.js", ...list], {
    input,
    maxBuffer: 2 ** 28,
  });
  return { status, out: encoding === "buffer" ? stdout : stdout.toString(), errors: stderr.toString() };
}

export const solved = (args, input) =>
  mazelab(`solve - --json ${args}`.trim(), input)
    .out.trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** A path in the corpus. Without one, the test that asks is skipped. */
export function corpus(...parts) {
  test.skip(!process.env.MAZELAB_CORPUS, "MAZELAB_CORPUS is not set");
  return join(process.env.MAZELAB_CORPUS, ...parts);
}

export const HDU_INPUT = "2\n2 4\n..**\n....\n1 1 1 4 2\n3 3\n.*.\n.*.\n...\n1 1 1 3 1\n";

export const TRADEOFF_MAZE = `
+---+---+---+---+
| S D       D G |
+   +---+---+   +
|               |
+---+---+---+---+`;
