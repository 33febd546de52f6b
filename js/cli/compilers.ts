// The compilers' files, from their own packages. An install of Mazelab has them only if they are added.

import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { COMPILERS, type Compiler } from "../common/compilers.ts";

type Versions = Record<string, string>;

export const installCommand = (versions: Versions) =>
  `npm install ${Object.values(COMPILERS)
    .map((one) => `${one.package}@${versions[one.package]}`)
    .join(" ")}`;

/** Of the very version that the page was built for. */
function folderOf(name: string, version: string | undefined) {
  const require = createRequire(import.meta.url);
  const manifest = require.resolve
    .paths(name)
    ?.map((folder) => join(folder, name, "package.json"))
    .find(existsSync);
  return manifest && JSON.parse(readFileSync(manifest, "utf8")).version === version
    ? dirname(require.resolve(name))
    : undefined;
}

/** `path` is in the site, and `file` is absent if the package is. Some hosts unpack whatever ends in ".gz". */
export function compilerFiles(compiler: Compiler, versions: Versions) {
  const { package: name, files } = COMPILERS[compiler];
  const folder = folderOf(name, versions[name]);
  return files.map((file) => ({
    name: file,
    path: `compilers/${compiler}-${versions[name]}/${file}.packed`,
    file: folder && join(folder, file),
  }));
}
