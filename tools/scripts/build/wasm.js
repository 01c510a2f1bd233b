import { existsSync, readFileSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { WASM_TARGET } from "../setup.js";
import { ROOT, outputOf, run } from "../shell.js";

/**
 * Compiles the crate, and gives the wasm with wasm-bindgen's glue.
 * @param {boolean} quick
 */
export function buildWasm(quick) {
  // Panic messages would otherwise hold the builder's folder names.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const registry = join(cargoHome, "registry", "src");
  const flags = sourceFolders(registry).map((folder) => `--remap-path-prefix=${folder}=crates`);
  const config = `target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`;
  const profile = quick ? "dev" : "wasm";
  run("cargo", "build", "--lib", "--profile", profile, "--target", WASM_TARGET, "--config", config);

  const metadata = outputOf("cargo", "metadata", "--no-deps", "--format-version=1") ?? "";
  const target = JSON.parse(metadata).target_directory;
  const compiled = join(target, WASM_TARGET, quick ? "debug" : profile, "yomeru.wasm");
  const folder = join(target, "bindings");
  const firstCalls = JSON.parse(
    readFileSync(join(ROOT, "www/lib/engine/first-calls.json"), "utf8"),
  );
  const kept = ["start", "addPack", ...firstCalls];
  run("cargo", "run", "--quiet", "-p", "yomeru-bindgen", "--", compiled, folder, ...kept);
  return {
    wasm: readFileSync(join(folder, "yomeru_bg.wasm")),
    firstWasm: readFileSync(join(folder, "first.wasm")),
    glue: readFileSync(join(folder, "yomeru.js"), "utf8"),
  };
}

/** @param {string} registry */
function sourceFolders(registry) {
  // The folder for a registry appears only once a crate has been unpacked, which `tree` forces.
  outputOf("cargo", "tree", "--target", WASM_TARGET);
  return existsSync(registry) ? readdirSync(registry).map((name) => join(registry, name)) : [];
}
