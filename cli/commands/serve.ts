import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import sirv from "sirv";
import { DEFAULT_PORT } from "../../common/address.ts";
import { packageRoot } from "../manifest.ts";
import { whole } from "../options.ts";

export function addServe(program: Command) {
  program
    .description("Solve mazes exactly. With no command, serve the playground on this computer.")
    .enablePositionalOptions()
    .option("--port <n>", "where to serve; 0 takes any free port", whole(0, 65535), DEFAULT_PORT)
    .allowExcessArguments()
    .action(async ({ port }: { port: number }) => {
      if (program.args.length)
        throw new Error(`There is no command “${program.args[0]}”. See mazelab --help.`);
      // sirv lists the site's files once and serves no others.
      const site = sirv(fileURLToPath(new URL("dist", packageRoot)), { etag: true, maxAge: 0 });
      const server = createServer(site).listen(port, "127.0.0.1");
      await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
        throw error.code === "EADDRINUSE"
          ? new Error(`Port ${port} is in use. Choose another with --port.`)
          : error;
      });
      console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    });
}
