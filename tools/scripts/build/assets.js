import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { gzipSync } from "node:zlib";
import { assetScript } from "../../../www/lib/assets/script.js";
import { ROOT } from "../shell.js";

/** @typedef {Map<string, string>} Scripts The text of each script, by file name. */

/** @param {(string | Buffer)[]} parts */
export const hashOf = (...parts) =>
  parts
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 10);

/** @param {string[]} swaps each `NAME=FILE` */
function readPacks(swaps) {
  const folder = join(ROOT, "data/packs");
  const paths = new Map(
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((path) => path.endsWith(".pack"))
      .sort()
      .map((path) => [path.slice(0, -".pack".length).replaceAll("\\", "/"), join(folder, path)]),
  );
  for (const swap of swaps) {
    const [name = "", path] = swap.split(/=(.*)/);
    if (!path || !paths.has(name)) throw new Error(`--pack takes a pack's NAME=FILE, not ${swap}`);
    paths.set(name, path);
  }
  return Array.from(paths, ([name, path]) => ({ name, bytes: readFileSync(path) }));
}

/**
 * The wasm and every pack as scripts, and the file that holds each.
 * @param {Record<string, Buffer>} wasmByName
 * @param {string[]} swaps
 */
export function dataAssets(wasmByName, swaps) {
  const assets = Object.entries(wasmByName)
    .map(([name, wasm]) => ({ name, bytes: gzipSync(wasm, { level: 9 }) }))
    .concat(readPacks(swaps));
  // The packs in a folder share a hash, which keeps the list of files small in the first load.
  const groupOf = (/** @type {string} */ name) => (name.includes("/") ? posix.dirname(name) : name);
  /** @type {Record<string, string>} */
  const hashes = {};
  for (const { name, bytes } of assets) {
    hashes[groupOf(name)] = hashOf(hashes[groupOf(name)] ?? "", bytes);
  }

  /** @type {Record<string, string>} */
  const files = {};
  /** @type {Scripts} */
  const scripts = new Map();
  for (const { name, bytes } of assets) {
    const file = `${hashes[groupOf(name)]}-${name.replaceAll("/", "-")}.js`;
    files[name] = file;
    scripts.set(file, assetScript(file, `"${bytes.toString("base64")}"`));
  }
  return { files, scripts };
}
