import { runInNewContext } from "node:vm";
import { bundleScript } from "./bundle.js";

/**
 * The offline file and the SCORM package, made by the code that makes them in the browser.
 * @param {Awaited<ReturnType<typeof import("./site.js").buildSite>>} site
 */
export async function buildCopies({ assets, release, languages }) {
  const code = await bundleScript({}, "www/lib/export/copies.ts", { format: "esm" });
  /** @type {typeof import("../../../www/lib/export/copies")} */
  const { writeOfflineFile, writeScormPackage } = await import(
    `data:text/javascript,${encodeURIComponent(code)}`
  );
  const registry = runInNewContext(`${[...assets.values()].join("")}yomeruAssets`);
  /** @type {import("../../../www/lib/export/copies").Source} */
  const source = {
    contents: release,
    load: async (file) => registry[file],
    async importChunk(file) {
      const module = { exports: {} };
      registry[file].run(module);
      return module.exports;
    },
  };
  return {
    offlineFile: await writeOfflineFile(source),
    // Its students can have any first language, and each loads only their own.
    scormPackage: await writeScormPackage(source, undefined, { dictionaries: languages }),
  };
}
