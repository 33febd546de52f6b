// Runs the right HDU 1728 solution with the habit that its argument names. None makes it wrong.

import { spawn, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const [habit, pidFile] = process.argv.slice(2);

if (habit === "spins") {
  writeFileSync(pidFile, String(process.pid));
  while (true);
}
const input = readFileSync(habit === "devices" ? "/dev/stdin" : 0);
const { stdout } = spawnSync(process.execPath, ["tests/programs/hdu1728.js", "none"], { input });
if (habit === "devices")
  for (const line of stdout.toString().split("\n")) writeFileSync("/dev/stdout", `${line}\n`);
else writeFileSync(1, stdout);
if (habit === "leavesChild") spawn("sleep", ["20"], { stdio: "inherit", detached: true }).unref();
