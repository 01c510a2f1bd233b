// The library as the site's classic scripts use it.

import { type Yomeru, createApi } from "./api/index";
import type { Site } from "./assets/registry";
import { type LoadOptions, createEngine } from "./engine/engine";
import firstCalls from "./engine/first-calls.json";

declare const yomeruSite: Site;

/**
 * Starts an engine on the assets beside the entry script. The test and the highlights run in a cut
 * of the wasm that is quick to download. The whole wasm starts on the first other call, in a worker
 * of its own, so slow work never holds up a keystroke.
 */
export async function load(options: LoadOptions = {}): Promise<Yomeru> {
  const source = { read: yomeruSite.load, folder: yomeruSite.folder };
  const [first, whole] = [
    createEngine(source, options, "first-wasm"),
    createEngine(source, options),
  ];
  await first.ready();
  return createApi({
    call: (method, ...args) => (firstCalls.includes(method) ? first : whole).call(method, ...args),
    close() {
      first.close();
      whole.close();
    },
  });
}
