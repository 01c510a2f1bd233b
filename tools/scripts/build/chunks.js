// Code splitting for classic scripts: each ES chunk becomes a function that www/boot.ts links.

import { basename } from "node:path";
import { transform } from "esbuild";
import { assetScript } from "./assets.js";
import { TARGET, bundle, bundleScript } from "./bundle.js";

/**
 * @param {string} source an ES chunk
 * @param {string[]} needs
 */
async function chunkExpression(source, needs) {
  const linked = source
    .replace(/\bimport\("\.\/([\w.-]+-[A-Z0-9]{8}\.js)"\)/g, 'yomeruSite.importChunk("$1")')
    .replace(/"\.\/([\w.-]+-[A-Z0-9]{8}\.js)"/g, '"$1"');
  const { code } = await transform(linked, {
    format: "cjs",
    minify: true,
    target: TARGET,
    define: { "import.meta.url": '""' },
    logLevel: "error",
  });
  return `{needs:${JSON.stringify(needs)},run:function(module,require,yomeruSite){"use strict";${code}}}`;
}

/**
 * Bundles entry modules. An entry's script holds every chunk that it needs in order to start.
 * @param {import("./bundle.js").BuiltModules} modules
 * @param {Record<string, string>} entries the source path for each entry script's name
 */
export async function codeAssets(modules, entries) {
  const { outputFiles, metafile } = await bundle(modules, {
    entryPoints: Object.values(entries),
    format: "esm",
    splitting: true,
    outdir: "chunks",
    entryNames: "[name]-[hash]",
  });
  /** @type {import("./assets.js").Scripts} */
  const chunks = new Map();
  /** @type {Map<string, string[]>} */
  const needsOf = new Map();
  /** @type {Map<string | undefined, string>} */
  const chunkOfSource = new Map();
  for (const { path, text } of outputFiles) {
    const file = basename(path);
    const { imports = [], entryPoint } = metafile.outputs[`chunks/${file}`] ?? {};
    const needs = imports
      .filter(({ kind }) => kind === "import-statement")
      .map((needed) => basename(needed.path));
    needsOf.set(file, needs);
    chunkOfSource.set(entryPoint, file);
    chunks.set(file, assetScript(file, await chunkExpression(text, needs)));
  }

  /** @type {import("./assets.js").Scripts} */
  const entryScripts = new Map();
  for (const [name, source] of Object.entries(entries)) {
    const entry = chunkOfSource.get(source) ?? "";
    const inside = new Set([entry]);
    for (const file of inside) needsOf.get(file)?.forEach((needed) => inside.add(needed));
    const define = { ENTRY_CHUNK: JSON.stringify(entry) };
    const boot = await bundleScript(modules, "www/boot.ts", { define });
    entryScripts.set(name, [...Array.from(inside, (file) => chunks.get(file)), boot].join(""));
  }
  return { chunks, entryScripts };
}
