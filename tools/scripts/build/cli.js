import { basename } from "node:path";
import { bundle } from "./bundle.js";

/** The `yomeru` command, by file name. It holds every package that it uses, and not the library. */
export async function bundleCli() {
  const { outputFiles, metafile } = await bundle(
    {},
    {
      entryPoints: ["www/cli/main.ts"],
      platform: "node",
      target: "node20",
      format: "esm",
      splitting: true,
      outdir: "cli",
      alias: { yomeru: "../index.js" },
      external: ["../index.js"],
      // Bundled CommonJS packages ask for Node's own modules.
      banner: {
        js: 'import{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url);',
      },
    },
  );
  const files = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
  files.set("main.js", `#!/usr/bin/env node\n${files.get("main.js")}`);
  return { files, sources: Object.keys(metafile.inputs) };
}
