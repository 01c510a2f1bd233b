import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "../shell.js";
import { dataAssets, hashOf } from "./assets.js";
import { bindingsModule, bundleScript } from "./bundle.js";
import { codeAssets } from "./chunks.js";
import { bundleLibrary, writeTypes } from "./library.js";
import { buildWasm } from "./wasm.js";

const DIST = join(ROOT, "dist");

/**
 * @param {string} name
 * @param {string | Uint8Array} contents
 */
function write(name, contents) {
  mkdirSync(dirname(join(DIST, name)), { recursive: true });
  writeFileSync(join(DIST, name), contents);
}

/** @param {unknown} value */
const exporting = (value) => `export default ${JSON.stringify(value)}`;

/**
 * Writes the site and the library.
 * @param {{ quick?: boolean, pack?: string[] }} options
 */
export async function buildDist({ quick = false, pack = [] }) {
  const { wasm, firstWasm, glue } = buildWasm(quick);
  const data = dataAssets({ wasm, "first-wasm": firstWasm }, pack);
  const bindings = await bindingsModule(glue);
  const worker = await bundleScript({ bindings }, "www/lib/engine/worker.ts");
  const files = { ...data.files, worker: `${hashOf(worker)}-worker.js` };
  const modules = { bindings, worker: exporting(worker), files: exporting(files) };
  const code = await codeAssets(modules, { "yomeru.js": "www/main.ts" });

  rmSync(DIST, { recursive: true, force: true });
  write("yomeru.wasm", wasm);
  write("site/index.html", readFileSync(join(ROOT, "www/index.html")));
  write(`site/assets/${files.worker}`, worker);
  for (const [file, text] of [...data.scripts, ...code.chunks]) write(`site/assets/${file}`, text);
  for (const [file, text] of code.entryScripts) write(`site/${file}`, text);
  write("index.js", await bundleLibrary(modules, data.scripts.keys()));
  if (!quick) writeTypes();
}
