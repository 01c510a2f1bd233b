// Installs what a fresh machine lacks. It runs before npm packages exist, so it imports none.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, outputOf, run } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

export function installPackages() {
  const { devDependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const isInstalled = (/** @type {string} */ name) => existsSync(join(ROOT, "node_modules", name));
  if (Object.keys(devDependencies).every(isInstalled)) return;
  run("npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund");
}

export function installWasmTarget() {
  const folder = outputOf("rustc", "--print", "target-libdir", "--target", WASM_TARGET);
  if (!folder) {
    console.error("Building Yomeru needs Rust. Install it from https://rustup.rs and try again.");
    process.exit(1);
  }
  if (!existsSync(folder)) run("rustup", "target", "add", WASM_TARGET);
}
