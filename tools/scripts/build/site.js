// The files of dist/site, by path.

import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { assetScript, bootScript, chunkExpression } from "../../../www/lib/assets/script.js";
import { ROOT } from "../shell.js";
import { hashOf } from "./assets.js";
import { bundleScript, exporting } from "./bundle.js";
import { codeAssets } from "./chunks.js";
import { notices } from "./notices.js";

const PAGE = "www/main.ts";
const ELEMENT = "www/embed/element.ts";
const PUBLIC = join(ROOT, "www/public");

/** @typedef {Map<string, string | Buffer>} Files */
/** @typedef {import("../../../www/lib/assets/contents").Contents} Contents */

/**
 * Sorts the packs into those that every copy holds and each language's translations.
 * @param {Record<string, string>} dataFiles
 */
function sortPacks(dataFiles) {
  /** @type {string[]} */
  const common = [];
  /** @type {Record<string, string[]>} */
  const dictionaries = {};
  for (const [name, file] of Object.entries(dataFiles)) {
    const language = /^dictionary\/(?!en\/)(\w+)\//.exec(name)?.[1];
    (language ? (dictionaries[language] ??= []) : common).push(file);
  }
  return { common, dictionaries };
}

/**
 * @param {Files} files
 * @param {Contents} contents
 * @param {string} release
 */
function serviceWorker(files, contents, release) {
  /** @type {(path: string, query?: string) => import("../../../www/lib/offline/release").Download} */
  const download = (path, query = "") => [
    path + query,
    `sha256-${createHash("sha256")
      .update(files.get(path) ?? "")
      .digest("base64")}`,
  ];
  const inAssets = (/** @type {string[]} */ names) =>
    names.map((name) => download(`assets/${name}`));
  /** @type {import("../../../www/lib/offline/release").Release} */
  const plan = {
    id: release,
    // A host may add to a page or squeeze a picture, so only scripts are held to their hashes.
    common: [
      download("yomeru.js", `?v=${release}`),
      ...inAssets([...contents.rest, release, contents.worker.file]),
      ...readdirSync(PUBLIC).map((name) => /** @type {[string]} */ ([name])),
    ],
    dictionaries: Object.fromEntries(
      Object.entries(contents.dictionaries).map(([language, names]) => [language, inAssets(names)]),
    ),
  };
  return bundleScript({ release: exporting(plan) }, "www/lib/offline/service-worker.ts");
}

/**
 * @param {import("./bundle.js").BuiltModules} modules
 * @param {ReturnType<typeof import("./assets.js").dataAssets>} data
 * @param {Contents["worker"]} worker
 * @param {string[]} otherSources what the package bundles besides, for the notices
 */
export async function buildSite(modules, data, worker, otherSources) {
  const code = await codeAssets(modules, [PAGE, ELEMENT]);
  const html = readFileSync(join(ROOT, "www/index.html"), "utf8");
  const { common, dictionaries } = sortPacks(data.files);
  const first = code.chunksOf(PAGE);
  /** @type {Contents} */
  const contents = {
    boot: await bundleScript(modules, "www/boot.ts"),
    first,
    rest: [...code.chunksOf(PAGE, true).filter((file) => !first.includes(file)), ...common],
    dictionaries,
    worker,
    icon: readFileSync(join(PUBLIC, "icon.svg"), "utf8"),
    notices: notices([...code.sources, ...otherSources]),
  };
  /** @type {Files} */
  const files = new Map(
    readdirSync(PUBLIC).map((name) => [name, readFileSync(join(PUBLIC, name))]),
  );
  // Escaped, because a host may serve scripts in any encoding.
  const json = JSON.stringify(contents).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  const release = `${hashOf(json, html, ...files.values())}-contents.js`;
  const listing = chunkExpression([], `function(module){module.exports=${json}}`);

  /** @type {import("./assets.js").Scripts} */
  const assets = new Map([...data.scripts, ...code.scripts]);
  assets.set(release, assetScript(release, listing));
  for (const [file, script] of assets) files.set(`assets/${file}`, script);
  files.set(`assets/${worker.file}`, worker.source);

  /** @param {string[]} chunks */
  const entryScript = (chunks) =>
    chunks.map((file) => assets.get(file)).join("") +
    bootScript(contents.boot, chunks[0] ?? "", release);
  files.set("yomeru.js", entryScript(first));
  files.set("yomeru-reader.js", entryScript(code.chunksOf(ELEMENT)));
  files.set("yomeru-frame.js", await bundleScript(modules, "www/embed/resizer.ts"));
  files.set("index.html", html.replace('"yomeru.js"', `"yomeru.js?v=${release}"`));
  files.set("NOTICE.txt", contents.notices);
  files.set("service-worker.js", await serviceWorker(files, contents, release));
  return { files, assets, release, languages: Object.keys(dictionaries) };
}
