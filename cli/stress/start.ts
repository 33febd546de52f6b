// Starts a program with standard streams of the kinds that a judge or a shell gives it.
//
// Node's own "pipes" are sockets, which a program cannot open again as /dev/stdin or /dev/stdout.

import { execFileSync, spawn } from "node:child_process";
import { closeSync, constants, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The program gets a process group of its own, so that what it started ends with it. */
function startOnUnix(program: string, args: string[], input: string) {
  const folder = mkdtempSync(join(tmpdir(), "mazelab-"));
  const stdio: number[] = [];
  const pipe = (name: string) => {
    const path = join(folder, name);
    execFileSync("mkfifo", [path], { stdio: "ignore" });
    const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    stdio.push(openSync(path, "w"));
    return new Socket({ fd, writable: false });
  };
  try {
    writeFileSync(join(folder, "input"), input);
    stdio.push(openSync(join(folder, "input"), "r"));
    const [stdout, stderr] = [pipe("output"), pipe("errors")];
    const child = spawn(program, args, { stdio, detached: true });
    const kill = () => {
      try {
        if (child.pid) process.kill(-child.pid, "SIGKILL");
      } catch {
        // It has ended already.
      }
    };
    return { child, stdout, stderr, kill };
  } finally {
    for (const descriptor of stdio) closeSync(descriptor);
    rmSync(folder, { recursive: true });
  }
}

function startOnWindows(program: string, args: string[], input: string) {
  const child = spawn(program, args);
  // A program may end without reading all of its input.
  child.stdin.on("error", () => {}).end(input);
  return { child, stdout: child.stdout, stderr: child.stderr, kill: () => void child.kill("SIGKILL") };
}

export function start([program = "", ...args]: string[], input: string) {
  return (process.platform === "win32" ? startOnWindows : startOnUnix)(program, args, input);
}
