import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "../shell.js";
import { bundleScript } from "./bundle.js";

/**
 * The library as one ES module, which imports its data from the site's assets.
 * @param {import("./bundle.js").BuiltModules} modules
 * @param {Iterable<string>} dataFiles
 */
export function bundleLibrary(modules, dataFiles) {
  const imports = Array.from(
    dataFiles,
    (file) => `"${file}": () => import("./site/assets/${file}")`,
  );
  const withImports = { ...modules, imports: `export default {${imports.join()}}` };
  return bundleScript(withImports, "www/lib/index.ts", { format: "esm", minify: false });
}

export function writeTypes() {
  run(process.execPath, "node_modules/typescript/bin/tsc", "-p", "tools/scripts/build/types.json");
  // Node's module resolution wants extensions on relative imports.
  const folder = join(ROOT, "dist/types");
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!name.endsWith(".d.ts")) continue;
    const path = join(folder, name);
    writeFileSync(path, readFileSync(path, "utf8").replace(/(from "\.[^"]+)"/g, '$1.js"'));
  }
}
