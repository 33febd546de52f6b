import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { defineConfig, type Plugin, transformWithOxc } from "vite";
import { DEFAULT_PORT } from "./js/common/address.ts";
import manifest from "./package.json" with { type: "json" };
import { packCompilers } from "./scripts/site/compilers.ts";
import { BUNDLE_NOTICES, licences } from "./scripts/site/licences.ts";
import { scripts } from "./scripts/site/scripts.ts";

const PUBLIC_FOLDER = "www/public";

const INLINE_SCRIPT = /<script>(.*?)<\/script>/s;

const policy = (inlineScript: string) =>
  [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' 'sha256-${createHash("sha256").update(inlineScript).digest("base64")}'`,
    // The editor writes its own style sheet.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");

/** Adds what only the built site has: its security policy, and the service worker with its file list. */
function release(): Plugin {
  return {
    name: "release",
    apply: "build",
    enforce: "post",
    transformIndexHtml(source) {
      const html = source.replace(/^ +|<!--.*-->/gm, "");
      const content = policy(INLINE_SCRIPT.exec(html)?.[1] ?? "");
      const attrs = { "http-equiv": "Content-Security-Policy", content };
      return { html, tags: [{ tag: "meta", attrs, injectTo: "head-prepend" }] };
    },
    async generateBundle(_, bundle) {
      const page = bundle["index.html"];
      const files = [
        "./",
        "icon.svg",
        "sandbox.html",
        ...Object.keys(bundle).filter((name) => name.startsWith("assets/")),
      ];
      const version = createHash("sha256").update(files.join() + (page?.type === "asset" ? page.source : ""));
      const { code } = await transformWithOxc(
        readFileSync("www/service-worker.ts", "utf8"),
        "service-worker.ts",
      );
      const source = `const RELEASE = ${JSON.stringify({ version: version.digest("hex").slice(0, 12), files })};\n${code}`;
      this.emitFile({
        type: "asset",
        fileName: "service-worker.js",
        source: source.replace("export {};", ""),
      });
    },
  };
}

/** The command has the tools module too, so the package leaves the site's copy out by its name. */
const assetFileNames = ({ originalFileNames }: { originalFileNames: string[] }) =>
  `assets/${originalFileNames.includes("pkg/tools/mazelab_bg.wasm") ? "tools" : "[name]"}-[hash][extname]`;
const rolldownOptions = { output: { assetFileNames } };

export default defineConfig({
  base: "./",
  publicDir: PUBLIC_FOLDER,
  plugins: [scripts(), licences(), release()],
  define: {
    PUBLIC_URL: JSON.stringify(process.env.MAZELAB_PUBLIC_URL || manifest.config.publicUrl),
    COMPILER_MANIFEST: JSON.stringify(packCompilers(PUBLIC_FOLDER, manifest.peerDependencies)),
  },
  worker: { format: "es", rolldownOptions, plugins: () => [licences()] },
  build: {
    target: "es2022",
    license: BUNDLE_NOTICES,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 800,
    rolldownOptions,
  },
  // Not the command's port, whose origin has a service worker that would answer for this server.
  server: {
    host: "127.0.0.1",
    port: DEFAULT_PORT + 1,
    strictPort: true,
    watch: { ignored: ["**/target/**"] },
  },
  optimizeDeps: { entries: ["index.html"] },
});
