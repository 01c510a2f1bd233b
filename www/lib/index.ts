// The library, for Node, bundlers and module scripts.

import imports from "built:imports";
import { type Yomeru, createApi } from "./api/index";
import { registry } from "./assets/registry";
import { type LoadOptions, createEngine } from "./engine/engine";

export type * from "./api/index";
export type { LoadOptions };
export { type ErrorCode, YomeruError } from "./errors";

async function read(file: string): Promise<unknown> {
  await imports[file]!();
  return registry[file];
}

/** Starts an engine. Data beyond the lexicon loads when a call first needs it. */
export async function load(options: LoadOptions = {}): Promise<Yomeru> {
  const engine = createEngine({ read }, options);
  await engine.ready();
  return createApi(engine);
}
