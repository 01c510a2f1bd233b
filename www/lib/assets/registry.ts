// Code, packs and the wasm all ship as scripts that add one entry to a global table. Only classic
// scripts load on every host, and the same files also work as imports in Node and in bundlers.

/** What the boot script lends to the chunks that it runs. */
export interface Site {
  /** The URL of the assets folder, unless the page holds all its assets inline. */
  folder: string | undefined;
  /** The chunk that holds the release's `Contents`. Its name differs for every release. */
  contents: string;
  load(file: string): Promise<Asset>;
  importChunk(file: string): Promise<unknown>;
}

export interface Chunk {
  /** The chunks that it imports statically. */
  needs: string[];
  run(module: { exports: unknown }, require: (file: string) => unknown, site: Site): void;
}

/** A chunk of code, or bytes in base64. */
export type Asset = Chunk | string;

const host = globalThis as { yomeruAssets?: Record<string, Asset | undefined> };

/** Assets by file name. Names hold a content hash, so two releases on one page cannot mix. */
export const registry = (host.yomeruAssets ??= {});
