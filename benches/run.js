// npm run bench [-- NAME...] runs the benchmarks in this folder against dist/.

import { existsSync, readdirSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { ROOT, run } from "../tools/scripts/shell.js";
import { Unavailable } from "./measure.js";

const chosen = process.argv.slice(2);
const all = readdirSync(join(ROOT, "benches"))
  .filter((file) => file.endsWith(".js") && !["run.js", "measure.js"].includes(file))
  .map((file) => file.slice(0, -".js".length));

if (chosen.length === 0 || !existsSync(join(ROOT, "dist"))) {
  run(process.execPath, "tools/scripts/build.js");
}
console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}`);
for (const name of chosen.length > 0 ? chosen : all) {
  try {
    await (await import(`./${name}.js`)).default();
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    console.log(`\nNot run: ${name}, as ${error.message}`);
  }
}
