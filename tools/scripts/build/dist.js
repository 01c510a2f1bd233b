import { chmodSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "../shell.js";
import { dataAssets, hashOf } from "./assets.js";
import { bindingsModule, bundleScript, exporting } from "./bundle.js";
import { bundleCli } from "./cli.js";
import { buildCopies } from "./copies.js";
import { bundleLibrary, writeTypes } from "./library.js";
import { buildSite } from "./site.js";

const DIST = join(ROOT, "dist");

/**
 * @param {string} name
 * @param {string | Uint8Array} contents
 */
function write(name, contents) {
  mkdirSync(dirname(join(DIST, name)), { recursive: true });
  writeFileSync(join(DIST, name), contents);
}

/**
 * Writes the site, its two copies, the library and the command.
 * @param {ReturnType<typeof import("./wasm.js").buildWasm>} compiled
 * @param {{ quick?: boolean, pack?: string[] }} options
 */
export async function buildDist({ wasm, firstWasm, glue }, { quick = false, pack = [] }) {
  const data = dataAssets({ wasm, "first-wasm": firstWasm }, pack);
  const bindings = await bindingsModule(glue);
  const source = await bundleScript({ bindings }, "www/lib/engine/worker.ts");
  const worker = { file: `${hashOf(source)}-worker.js`, source };
  const files = exporting({ ...data.files, worker: worker.file });
  const modules = { bindings, worker: exporting(source), files };
  const cli = await bundleCli();
  const site = await buildSite(modules, data, worker, cli.sources);
  const { offlineFile, scormPackage } = await buildCopies(site);
  const library = await bundleLibrary(modules, data.scripts.keys());

  rmSync(DIST, { recursive: true, force: true });
  write("yomeru.wasm", wasm);
  for (const [path, contents] of site.files) write(`site/${path}`, contents);
  write("yomeru.html", offlineFile);
  write("yomeru-scorm.zip", scormPackage);
  write("index.js", library);
  for (const [name, code] of cli.files) write(`cli/${name}`, code);
  chmodSync(join(DIST, "cli/main.js"), 0o755);
  if (!quick) writeTypes();
}
