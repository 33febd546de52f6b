// The package's root folder and the contents of its package.json.

import { readFileSync } from "node:fs";

export const packageRoot = new URL("../../", import.meta.url);

export const manifest: {
  version: string;
  config: { publicUrl: string };
  peerDependencies: Record<string, string>;
} = JSON.parse(readFileSync(new URL("package.json", packageRoot), "utf8"));
