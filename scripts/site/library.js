// Bundles the library's two entries. A browser with no bundler does not know package.json's `imports`.

import { defineConfig } from "rolldown";

export default defineConfig({
  input: { index: "js/library/index.ts", node: "js/library/node.ts" },
  external: ["#library", /^node:/],
  transform: { target: "es2022" },
  output: {
    dir: "build/library",
    chunkFileNames: "shared.js",
    paths: { "#library": "../../pkg/library/mazelab.js" },
  },
});
