// Code splitting for classic scripts: each ES chunk becomes a function that www/boot.ts links.

import { basename } from "node:path";
import { transform } from "esbuild";
import { assetScript, chunkExpression } from "../../../www/lib/assets/script.js";
import { TARGET, bundle } from "./bundle.js";

/** @param {string} source an ES chunk */
async function chunkFunction(source) {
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
  return `function(module,require,yomeruSite){"use strict";${code}}`;
}

/**
 * Bundles entry modules into chunks.
 * @param {import("./bundle.js").BuiltModules} modules
 * @param {string[]} entryPoints
 */
export async function codeAssets(modules, entryPoints) {
  const { outputFiles, metafile } = await bundle(modules, {
    entryPoints,
    format: "esm",
    splitting: true,
    outdir: "chunks",
    entryNames: "[name]-[hash]",
  });
  const outputs = new Map(
    Object.entries(metafile.outputs).map(([path, output]) => [basename(path), output]),
  );
  /** @type {(file: string, lazyToo?: boolean) => string[]} */
  const importsOf = (file, lazyToo) =>
    (outputs.get(file)?.imports ?? [])
      .filter(({ kind, external }) => !external && (lazyToo || kind === "import-statement"))
      .map(({ path }) => basename(path));

  /** @type {import("./assets.js").Scripts} */
  const scripts = new Map();
  for (const { path, text } of outputFiles) {
    const file = basename(path);
    const expression = chunkExpression(importsOf(file), await chunkFunction(text));
    scripts.set(file, assetScript(file, expression));
  }

  /**
   * An entry's chunk, then those that it needs in order to start, and with `lazyToo` all the rest.
   * @param {string} source
   * @param {boolean} [lazyToo]
   */
  function chunksOf(source, lazyToo) {
    const found = new Set([...outputs.keys()].filter((f) => outputs.get(f)?.entryPoint === source));
    for (const file of found) importsOf(file, lazyToo).forEach((needed) => found.add(needed));
    return [...found];
  }
  return { scripts, chunksOf, sources: Object.keys(metafile.inputs) };
}
