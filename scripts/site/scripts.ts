// A Vite plugin that imports a module as the text of a self-contained script.

import { build, type Plugin, type Rolldown } from "vite";
import { BUNDLE_NOTICES, collectNotices } from "./licences.ts";
import { nodeNames } from "./node-names.ts";

const SUFFIX = "?script";

/** `import text from "./main.ts?script"` bundles it with all its imports, for a worker that cannot fetch. */
export function scripts(): Plugin {
  return {
    name: "scripts",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith(SUFFIX)) return undefined;
      const lib = { entry: id.slice(0, -SUFFIX.length), formats: ["iife" as const], name: "script" };
      const built = await build({
        configFile: false,
        publicDir: false,
        logLevel: "warn",
        define: { NODE_NAMES: JSON.stringify(nodeNames()) },
        build: { lib, write: false, target: "es2022", license: BUNDLE_NOTICES },
      });
      const [{ code, moduleIds }, ...others] = (built as [Rolldown.RolldownOutput])[0].output;
      collectNotices(others.find(({ fileName }) => fileName === BUNDLE_NOTICES.fileName));
      for (const file of moduleIds) if (!file.startsWith("\0")) this.addWatchFile(file.replace(/\?.*/, ""));
      return `export default ${JSON.stringify(code)};`;
    },
  };
}
