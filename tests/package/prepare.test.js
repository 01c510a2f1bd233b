// When npm builds. The project's own manifest and script are used, with a build that takes no time.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../tools/scripts/shell.js";
import { temporaryFolder } from "../support/hosts.js";
import { userEnvironment } from "../support/npm.js";

const QUICK_BUILD = `import { mkdirSync, writeFileSync } from "node:fs";
mkdirSync("dist/types", { recursive: true });
writeFileSync("dist/index.js", "");
console.log("Built dist/");`;

const env = { ...userEnvironment(), npm_config_audit: "false", npm_config_fund: "false" };
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

function checkout() {
  const folder = temporaryFolder();
  const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  writeFileSync(join(folder, "package.json"), JSON.stringify({ ...manifest, devDependencies: {} }));
  for (const path of ["tools/scripts/prepare.js", "tools/scripts/shell.js", ".gitignore"]) {
    cpSync(join(ROOT, path), join(folder, path));
  }
  writeFileSync(join(folder, "tools/scripts/build.js"), QUICK_BUILD);
  return folder;
}

test("installing the checkout's own packages builds nothing", () => {
  const folder = checkout();
  run(folder, "npm", "install");
  run(folder, "npm", "ci");
  assert.equal(existsSync(join(folder, "dist")), false);
});

test("npm pack builds, and prints only the tarball's name", () => {
  const folder = checkout();
  assert.match(run(folder, "npm", "pack", "--silent"), /^yomeru-[\d.]+\.tgz\n$/);
  assert.ok(existsSync(join(folder, "dist/index.js")));
});

test("installing from a git URL builds", () => {
  const folder = checkout();
  run(folder, "git", "init");
  run(folder, "git", "add", ".");
  run(
    folder,
    "git",
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "-m",
    "All",
  );
  const project = join(temporaryFolder(), "project");
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), "{}");
  run(project, "npm", "install", `git+${pathToFileURL(folder)}`);
  assert.ok(existsSync(join(project, "node_modules/yomeru/dist/index.js")));
});
