import { readFileSync } from "node:fs";
import { build, transform } from "esbuild";
import { ROOT } from "../shell.js";

/** The oldest browsers that have wasm SIMD, `DecompressionStream` and container queries. */
export const TARGET = ["chrome105", "firefox113", "safari16.4"];

/** @typedef {Record<string, string>} BuiltModules The source of each `built:` module. */

/**
 * @param {BuiltModules} modules
 * @returns {import("esbuild").Plugin}
 */
const projectModules = (modules) => ({
  name: "project modules",
  setup(bundler) {
    bundler.onResolve({ filter: /^built:/ }, ({ path }) => ({ path, namespace: "built" }));
    bundler.onResolve({ filter: /./, namespace: "built" }, () => ({ external: true }));
    bundler.onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({
      contents: modules[path.slice("built:".length)],
    }));
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const options = { loader: /** @type {const} */ ("css"), minify: true, target: TARGET };
      return { contents: (await transform(readFileSync(path), options)).code, loader: "text" };
    });
  },
});

/**
 * Bundles in memory, with the project's settings.
 * @param {BuiltModules} modules
 * @param {import("esbuild").BuildOptions} options
 */
export const bundle = (modules, options) =>
  build({
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    target: TARGET,
    plugins: [projectModules(modules)],
    ...options,
    write: false,
    metafile: true,
  });

/**
 * One entry as one script.
 * @param {BuiltModules} modules
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function bundleScript(modules, entry, options) {
  const { outputFiles } = await bundle(modules, {
    entryPoints: [entry],
    format: "iife",
    ...options,
  });
  return outputFiles[0]?.text ?? "";
}

/**
 * The source of `built:bindings`: the glue inside a function, so that each engine has its own.
 * @param {string} glue
 */
export async function bindingsModule(glue) {
  const { code } = await transform(glue, { format: "iife", globalName: "glue" });
  return `export default function () { ${code}; return glue; }`;
}

/**
 * The source of a `built:` module that holds one value.
 * @param {unknown} value
 */
export const exporting = (value) => `export default ${JSON.stringify(value)}`;
