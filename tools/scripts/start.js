// npm start [-- --port N]

import { run } from "./shell.js";

run(process.execPath, "tools/scripts/build.js");
await import(new URL("../../dist/cli/main.js", import.meta.url).href);
