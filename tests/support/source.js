import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { bundleScript } from "../../tools/scripts/build/bundle.js";

/** Imports a TypeScript module of the front end, given its path from the project's folder. */
export async function importSource(path) {
  const options = { format: "esm", minify: false, packages: "external" };
  const folder = new URL("../../build/", import.meta.url);
  const file = new URL(`${path.replaceAll("/", "-")}.${process.pid}.js`, folder);
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, await bundleScript({}, path, options));
  return import(file).finally(() => rmSync(file));
}
