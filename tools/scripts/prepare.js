// npm runs this when it packs the project or installs it from git, and both need dist/. It also
// runs it after installing the checkout's own packages, which should not start a build.

import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./shell.js";

const { npm_command: command = "", npm_config_local_prefix: project } = process.env;
const isPacking = ["pack", "publish"].includes(command);
const isOwnInstall = !!project && realpathSync(project) === realpathSync(ROOT);
const isBuilt = existsSync(join(ROOT, "dist/types"));
// Before version 11, `npm pack --ignore-scripts` ran this script all the same.
const isWanted = process.env.npm_config_ignore_scripts !== "true";

if (isWanted && (isPacking || (!isOwnInstall && !isBuilt))) {
  // Standard output belongs to npm, which prints the tarball's name there.
  const { status } = spawnSync(process.execPath, ["tools/scripts/build.js"], {
    cwd: ROOT,
    stdio: ["ignore", process.stderr, process.stderr],
  });
  process.exit(status ?? 1);
}
