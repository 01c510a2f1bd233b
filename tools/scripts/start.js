import { createServer } from "node:http";
import { join } from "node:path";
import { ROOT, run } from "./shell.js";

run(process.execPath, "tools/scripts/build.js");
const { default: sirv } = await import("sirv");
const port = Number(process.env.PORT ?? 8080);
createServer(sirv(join(ROOT, "dist/site"), { dev: true })).listen(port, "127.0.0.1", () =>
  console.log(`Yomeru is at http://127.0.0.1:${port}/`),
);
