// Modules that the build makes.

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "built:files" {
  /** The file in the assets folder for `wasm`, `first-wasm`, `worker` and each pack. */
  const files: Record<string, string | undefined>;
  export default files;
}

declare module "built:imports" {
  /** Runs an asset's script, by its file name, in a way that bundlers can follow. */
  const imports: Record<string, () => Promise<unknown>>;
  export default imports;
}

declare module "built:worker" {
  const source: string;
  export default source;
}

declare module "built:release" {
  const release: import("./lib/offline/release").Release;
  export default release;
}

declare module "built:bindings" {
  export interface Engine {
    addPack(name: string, bytes: Uint8Array): void;
  }
  /** A new copy of wasm-bindgen's glue, which can hold only one instance. */
  export default function bindings(): {
    default(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
    Engine: new () => Engine;
  };
}
