// `mazelab` with no command: serves the playground on this computer.

import { once } from "node:events";
import { createReadStream, existsSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream";
import { fileURLToPath } from "node:url";
import { createGzip } from "node:zlib";
import type { Command } from "commander";
import sirv from "sirv";
import { DEFAULT_PORT } from "../../common/address.ts";
import { COMPILERS, type Compiler } from "../../common/compilers.ts";
import { compilerFiles, installCommand } from "../compilers.ts";
import { TOOLS_MODULE } from "../load.ts";
import { manifest, packageRoot } from "../manifest.ts";
import { integerParser } from "../options.ts";

const allCompilerFiles = () =>
  Object.keys(COMPILERS).flatMap((one) => compilerFiles(one as Compiler, manifest.peerDependencies));

/** Serves the files that `dist` omits to save space: the compilers and the command's wasm module. */
function sendExternalFile({ url = "" }: IncomingMessage, response: ServerResponse) {
  const compiler = allCompilerFiles().find(({ path }) => url === `/${path}`)?.file;
  if (compiler) pipeline(createReadStream(compiler), createGzip({ level: 0 }), response, () => {});
  else if (/^\/assets\/tools-[\w-]+\.wasm$/.test(url))
    pipeline(createReadStream(TOOLS_MODULE), response, () => {});
  else response.writeHead(404).end();
}

export function addServe(program: Command) {
  program
    .description("Solve mazes exactly. With no command, serve the playground on this computer.")
    .enablePositionalOptions()
    .option(
      "--port <n>",
      "the port to serve on; 0 picks any free port",
      integerParser(0, 65535),
      DEFAULT_PORT,
    )
    .allowExcessArguments()
    .action(async ({ port }: { port: number }) => {
      if (program.args.length)
        throw new Error(`There is no command “${program.args[0]}”. See mazelab --help.`);
      // sirv lists the site's files once and serves no others.
      const site = sirv(fileURLToPath(new URL("dist", packageRoot)), { etag: true, maxAge: 0 });
      const server = createServer((request, response) =>
        site(request, response, () => sendExternalFile(request, response)),
      ).listen(port, "127.0.0.1");
      await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
        throw error.code === "EADDRINUSE"
          ? new Error(`Port ${port} is in use. Choose another with --port.`)
          : error;
      });
      console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
      if (
        allCompilerFiles().some(
          ({ path, file }) => !file && !existsSync(new URL(`dist/${path}`, packageRoot)),
        )
      )
        console.error(
          `To check C, C++ and Python in the page, add the compilers: ${installCommand(manifest.peerDependencies)}`,
        );
    });
}
