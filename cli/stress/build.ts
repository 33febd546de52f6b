// From a source file to a command, with the user's own compilers and interpreters.

import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Method } from "#wasm";
import { ALL_HEADERS } from "../../common/programs/all-headers.ts";
import { cHarness, javascriptHarness, pythonHarness } from "../../common/programs/harness.ts";
import { type Language, methodToCall, type Source } from "../../common/programs/source.ts";
import { decode } from "../../common/text.ts";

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

/** Newest first. Old solutions use `gets`, or names such as `data` and `size` that are taken now. */
const DIALECTS = {
  c: ["gnu17", "gnu89"],
  cpp: ["gnu++20", "gnu++17", "gnu++14", "gnu++11", "gnu++98", "gnu++2b"],
};

export const languageOf = (path: string) => LANGUAGES[extname(path).toLowerCase()];

function firstThatRuns(names: (string | undefined)[], what: string) {
  const found = names.find((name) => name && spawnSync(name, ["--version"]).status === 0);
  if (!found) throw new Error(`No ${what} was found. Install one, or give a command after --.`);
  return found;
}

function compile(source: Source, method: Method | undefined, path: string, folder: string) {
  const language = source.language === "c" ? "c" : "cpp";
  const compiler =
    language === "c"
      ? firstThatRuns([process.env.CC, "gcc", "cc", "clang"], "C compiler")
      : firstThatRuns([process.env.CXX, "g++", "c++", "clang++"], "C++ compiler");
  const [file, program] = [join(folder, `main.${language}`), join(folder, "main.exe")];
  writeFileSync(
    file,
    method ? cHarness(source, method) : `#line 1 ${JSON.stringify(source.name)}\n${source.text}\n`,
  );
  mkdirSync(join(folder, "bits"));
  writeFileSync(join(folder, "bits/stdc++.h"), ALL_HEADERS);
  const attempt = (dialect: string, level: string) => {
    const flags = [
      `-std=${dialect}`,
      level,
      "-DONLINE_JUDGE",
      "-iquote",
      dirname(path),
      "-idirafter",
      folder,
    ];
    return spawnSync(compiler, [...flags, "-Wreturn-type", file, "-o", program, "-lm"], { encoding: "utf8" });
  };
  let firstErrors: string | undefined;
  for (const dialect of DIALECTS[language]) {
    const { status, stderr } = attempt(dialect, "-O2");
    // A function that ends with no `return` runs on old judges, and falls into other code once optimized.
    if (status === 0 && language === "cpp" && stderr.includes("-Wreturn-type")) attempt(dialect, "-O0");
    if (status === 0) return [program];
    firstErrors ??= stderr;
  }
  throw new Error(
    `“${source.name}” does not compile:\n${firstErrors?.split("\n").slice(0, 30).join("\n").trimEnd()}`,
  );
}

function python({ name }: Source, method: Method | undefined, path: string, folder: string) {
  // A version manager's launcher takes several times as long to start as Python itself.
  const launcher = firstThatRuns([process.env.PYTHON, "python3", "python"], "Python 3");
  const interpreter =
    spawnSync(launcher, ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).stdout.trim() ||
    launcher;
  checkSyntax(name, [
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

function javascript({ name, text }: Source, method: Method | undefined, path: string, folder: string) {
  const isModule = /^\s*(import\s*[\w{*"']|export\s)/m.test(text) || path.endsWith(".mjs");
  const hasNeighbours = /(require\s*\(|from)\s*["']\.\.?\//.test(text);
  // A judge runs it as it is written, whatever a package.json beside it says.
  const copy = join(folder, `${basename(name, extname(name))}.${isModule ? "mjs" : "cjs"}`);
  writeFileSync(copy, text);
  checkSyntax(name, [process.execPath, "--check", copy]);
  if (!method) return [process.execPath, hasNeighbours ? path : copy];
  writeFileSync(copy, `${text.replace(/^export\s+(default\s+)?/gm, "")}\n;${javascriptHarness(method)}`);
  return [process.execPath, fileURLToPath(new URL("call-method.js", import.meta.url)), copy, path];
}

function checkSyntax(name: string, [program = "", ...args]: string[]) {
  const { status, stderr } = spawnSync(program, args, { encoding: "utf8" });
  if (status !== 0) throw new Error(`“${name}” does not compile:\n${stderr.split(/\n\s+at /)[0]?.trimEnd()}`);
}

/** `isCalled` if it is a bare method, which a harness calls. Its files go into `folder`. */
export function build(file: string, problemsMethod: Method | undefined, folder: string) {
  const [path, language] = [resolve(file), languageOf(file) as Language];
  const source = { language, name: file, text: decode(readFileSync(path)) };
  const method = methodToCall(source, problemsMethod);
  const command = { c: compile, cpp: compile, python, javascript }[language](source, method, path, folder);
  return { command, isCalled: method !== undefined };
}
