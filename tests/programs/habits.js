// Runs the correct HDU 1728 solution with the unusual process behaviour that its argument names.

import { spawn, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const [behaviour, pidFile] = process.argv.slice(2);

if (behaviour === "spins") {
  writeFileSync(pidFile, String(process.pid));
  while (true);
}
const input = readFileSync(behaviour === "devices" ? "/dev/stdin" : 0);
const { stdout } = spawnSync(process.execPath, ["tests/programs/hdu1728.js", "none"], { input });
if (behaviour === "devices")
  for (const line of stdout.toString().split("\n")) writeFileSync("/dev/stdout", `${line}\n`);
else writeFileSync(1, stdout);
if (behaviour === "leavesChild") spawn("sleep", ["20"], { stdio: "inherit", detached: true }).unref();
