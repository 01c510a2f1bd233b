import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "./shell.js";

run(process.execPath, "tools/scripts/build.js");
const { installBrowsers } = await import("./browsers.js");
installBrowsers();

run("cargo", "test", "--workspace");
const files = readdirSync(join(ROOT, "tests"), { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".test.js"))
  .map((name) => join("tests", name));
run(process.execPath, "--test", "--test-reporter=spec", ...files);
