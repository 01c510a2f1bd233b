// The end of every entry script: links its chunks, and loads later ones as classic scripts.

import { type Asset, type Chunk, type Site, registry } from "./lib/assets/registry";

declare const ENTRY_CHUNK: string;
declare const CONTENTS: string;

const script = document.currentScript as HTMLScriptElement | null;
const folder = script?.src ? new URL("assets/", script.src).href : undefined;
const loading = new Map<string, Promise<void>>();
const modules = new Map<string, { exports: unknown }>();

function addScript(file: string): Promise<void> {
  return new Promise((settle) => {
    const element = document.createElement("script");
    element.src = `${folder}${file}`;
    element.nonce = script?.nonce ?? "";
    element.onload = element.onerror = () => {
      element.remove();
      loading.delete(file);
      settle();
    };
    document.head.append(element);
  });
}

async function load(file: string): Promise<Asset> {
  if (!registry[file] && folder) {
    if (!loading.has(file)) loading.set(file, addScript(file));
    await loading.get(file);
  }
  const asset = registry[file];
  if (!asset) throw new Error(`${file} did not load`);
  if (typeof asset !== "string") await Promise.all(asset.needs.map(load));
  return asset;
}

function run(file: string): unknown {
  let module = modules.get(file);
  if (!module) {
    modules.set(file, (module = { exports: {} }));
    (registry[file] as Chunk).run(module, run, site);
  }
  return module.exports;
}

const site: Site = {
  folder,
  contents: CONTENTS,
  load,
  importChunk: (file) => load(file).then(() => run(file)),
};

run(ENTRY_CHUNK);
