import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { bundleScript } from "../../tools/scripts/build/bundle.js";

/**
 * Imports a TypeScript module of the front end.
 * @param {string} path from the project's folder
 */
export async function importSource(path) {
  /** @type {import("esbuild").BuildOptions} */
  const options = { format: "esm", minify: false, packages: "external" };
  const folder = new URL("../../build/", import.meta.url);
  const file = new URL(`${path.replaceAll("/", "-")}.${process.pid}.js`, folder);
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, await bundleScript({}, path, options));
  return import(file.href).finally(() => rmSync(file));
}
