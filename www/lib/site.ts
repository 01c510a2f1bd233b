// The library as the site's classic scripts use it.

import { type Yomeru, createApi } from "./api/index";
import type { Site } from "./assets/registry";
import { type LoadOptions, startEngine } from "./engine/engine";

declare const yomeruSite: Site;

/** Starts an engine on the assets beside the entry script. */
export async function load(options: LoadOptions = {}): Promise<Yomeru> {
  return createApi(
    await startEngine({ read: yomeruSite.load, folder: yomeruSite.folder }, options),
  );
}
