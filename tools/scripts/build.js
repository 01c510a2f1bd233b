// npm run build [-- --quick] [-- --pack NAME=FILE]

import { parseArgs } from "node:util";
import { installPackages, installWasmTarget } from "./setup.js";

const { values } = parseArgs({
  options: { quick: { type: "boolean" }, pack: { type: "string", multiple: true } },
});
installPackages();
installWasmTarget();
const { buildDist } = await import("./build/dist.js");
const { buildWasm } = await import("./build/wasm.js");
await buildDist(buildWasm(values.quick ?? false), values);
console.log("Built dist/");
