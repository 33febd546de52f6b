// Turns a source file into a command to run, using the compilers and interpreters on this computer.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Method } from "#tools";
import { ALL_HEADERS } from "../../common/programs/all-headers.ts";
import { cHarness, javascriptHarness, pythonHarness } from "../../common/programs/harness.ts";
import { type Language, methodToCall, type Source } from "../../common/programs/source.ts";
import { decode } from "../../common/text.ts";
import { runProgram } from "./program.ts";

const LANGUAGES: Record<string, Language> = {
  ".c": "c",
  ".cc": "cpp",
  ".cpp": "cpp",
  ".cxx": "cpp",
  ".py": "python",
  ".js": "javascript",
  ".cjs": "javascript",
  ".mjs": "javascript",
};

/**
 * Tried in order. Old solutions use `gets`, or names such as `data` and `size` that newer standards define.
 */
const STANDARDS = {
  c: ["gnu17", "gnu89"],
  cpp: ["gnu++20", "gnu++17", "gnu++14", "gnu++11", "gnu++98", "gnu++2b"],
};

export const languageOf = (path: string) => LANGUAGES[extname(path).toLowerCase()];

const TOOL_SECONDS = 120;
const MAX_TOOL_OUTPUT = 1 << 24;

/** Runs a compiler or an interpreter with a time limit. It is killed if this process exits. */
async function runTool(...command: string[]) {
  const job = { input: "", seconds: TOOL_SECONDS, maxOutput: MAX_TOOL_OUTPUT };
  const { ending, output, errors } = await runProgram(command, job, MAX_TOOL_OUTPUT);
  if (ending === "timedOut") throw new Error(`${command[0]} did not finish in ${TOOL_SECONDS} seconds.`);
  return { hasSucceeded: ending === "exited", output, errors };
}

async function findTool(names: (string | undefined)[], what: string) {
  for (const name of names) {
    const run = name ? await runTool(name, "--version").catch(() => undefined) : undefined;
    if (name && run?.hasSucceeded) return name;
  }
  throw new Error(`No ${what} was found. Install one, or give a command after --.`);
}

async function compile(source: Source, method: Method | undefined, path: string, folder: string) {
  const language = source.language === "c" ? "c" : "cpp";
  const compiler =
    language === "c"
      ? await findTool([process.env.CC, "gcc", "cc", "clang"], "C compiler")
      : await findTool([process.env.CXX, "g++", "c++", "clang++"], "C++ compiler");
  const file = join(folder, `main.${language}`);
  const program = join(folder, "main.exe");
  writeFileSync(
    file,
    method ? cHarness(source, method) : `#line 1 ${JSON.stringify(source.name)}\n${source.text}\n`,
  );
  mkdirSync(join(folder, "bits"));
  writeFileSync(join(folder, "bits/stdc++.h"), ALL_HEADERS);
  const attempt = (standard: string, level: string) => {
    const flags = [
      `-std=${standard}`,
      level,
      "-DONLINE_JUDGE",
      "-iquote",
      dirname(path),
      "-idirafter",
      folder,
    ];
    return runTool(compiler, ...flags, "-Wreturn-type", file, "-o", program, "-lm");
  };
  let firstErrors: string | undefined;
  for (const standard of STANDARDS[language]) {
    const { hasSucceeded, errors } = await attempt(standard, "-O2");
    // A function with a missing `return` works on old judges but breaks when optimized, so use -O0.
    if (hasSucceeded && language === "cpp" && errors.includes("-Wreturn-type"))
      await attempt(standard, "-O0");
    if (hasSucceeded) return [program];
    firstErrors ??= errors;
  }
  throw new Error(
    `“${source.name}” does not compile:\n${firstErrors?.split("\n").slice(0, 30).join("\n").trimEnd()}`,
  );
}

async function preparePython({ name }: Source, method: Method | undefined, path: string, folder: string) {
  // A version manager's launcher takes several times as long to start as Python itself.
  const launcher = await findTool([process.env.PYTHON, "python3", "python"], "Python 3");
  const { output } = await runTool(launcher, "-c", "import sys; print(sys.executable)");
  const interpreter = output.trim() || launcher;
  await checkSyntax(name, [
    interpreter,
    "-c",
    "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')",
    path,
  ]);
  if (!method) return [interpreter, path];
  // LeetCode allows deep recursion, which takes a thread with a large stack.
  const main = `
import os, threading, traceback
def main():
    try:
        answer_all(compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec"))
    except BaseException:
        traceback.print_exc()
        sys.stderr.flush()
        os._exit(1)
sys.setrecursionlimit(550000)
threading.stack_size(255 << 20)
threading.Thread(target=main).start()
`;
  writeFileSync(join(folder, "harness.py"), pythonHarness(method) + main);
  return [interpreter, join(folder, "harness.py"), path];
}

async function prepareJavaScript(
  { name, text }: Source,
  method: Method | undefined,
  path: string,
  folder: string,
) {
  const isModule = /^\s*(import\s*[\w{*"']|export\s)/m.test(text) || path.endsWith(".mjs");
  const hasRelativeImports = /(require\s*\(|from)\s*["']\.\.?\//.test(text);
  // The copy's extension fixes the module type. Otherwise a nearby package.json would decide it.
  const copy = join(folder, `${basename(name, extname(name))}.${isModule ? "mjs" : "cjs"}`);
  writeFileSync(copy, text);
  await checkSyntax(name, [process.execPath, "--check", copy]);
  if (!method) return [process.execPath, hasRelativeImports ? path : copy];
  writeFileSync(copy, `${text.replace(/^export\s+(default\s+)?/gm, "")}\n;${javascriptHarness(method)}`);
  return [process.execPath, fileURLToPath(new URL("call-method.js", import.meta.url)), copy, path];
}

async function checkSyntax(name: string, command: string[]) {
  const { hasSucceeded, errors } = await runTool(...command);
  if (!hasSucceeded)
    throw new Error(`“${name}” does not compile:\n${errors.split(/\n\s+at /)[0]?.trimEnd()}`);
}

/** Builds into `folder`. `usesHarness` is true for a LeetCode-style method, which a harness calls. */
export async function build(file: string, problemsMethod: Method | undefined, folder: string) {
  const [path, language] = [resolve(file), languageOf(file) as Language];
  const source = { language, name: file, text: decode(readFileSync(path)) };
  const method = methodToCall(source, problemsMethod);
  const command = await { c: compile, cpp: compile, python: preparePython, javascript: prepareJavaScript }[
    language
  ](source, method, path, folder);
  return { command, usesHarness: method !== undefined };
}
