// Starts a program with a real file as its input and real pipes as its output, as a judge does.
//
// Node's own "pipes" are sockets, which a program cannot open again as /dev/stdin or /dev/stdout.

import { execFileSync, spawn } from "node:child_process";
import { closeSync, constants, openSync, rmSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import { temporaryFolder } from "./temporary-folder.ts";

/** Running `mkfifo` takes as long as a fast program does, so pipes are made in batches. */
const PIPES_PER_BATCH = 128;

// FORCE_COLOR makes Node print numbers in colour, and NODE_EXTRA_CA_CERTS triples its start-up time.
const { FORCE_COLOR: _colour, NODE_EXTRA_CA_CERTS: _certificates, ...env } = process.env;

const sparePipes: string[] = [];
let pathCount = 0;

const newPath = () => join(temporaryFolder(), String(++pathCount));

function newPipe() {
  if (!sparePipes.length) {
    sparePipes.push(...Array.from({ length: PIPES_PER_BATCH }, newPath));
    execFileSync("mkfifo", sparePipes, { stdio: "ignore" });
  }
  return sparePipes.pop() as string;
}

/** The program gets a process group of its own, so that what it started ends with it. */
function startOnUnix(program: string, args: string[], input: string) {
  const paths = [newPath(), newPipe(), newPipe()] as const;
  const stdio: number[] = [];
  const pipe = (path: string) => {
    const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    stdio.push(openSync(path, "w"));
    return new Socket({ fd, writable: false });
  };
  try {
    writeFileSync(paths[0], input);
    stdio.push(openSync(paths[0], "r"));
    const [stdout, stderr] = [pipe(paths[1]), pipe(paths[2])];
    const child = spawn(program, args, { stdio, env, detached: true });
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
    for (const path of paths) rmSync(path, { force: true });
  }
}

function startOnWindows(program: string, args: string[], input: string) {
  const child = spawn(program, args, { env });
  // A program may end without reading all of its input.
  child.stdin.on("error", () => {}).end(input);
  return { child, stdout: child.stdout, stderr: child.stderr, kill: () => void child.kill("SIGKILL") };
}

export function startProgram([program = "", ...args]: string[], input: string) {
  return (process.platform === "win32" ? startOnWindows : startOnUnix)(program, args, input);
}
