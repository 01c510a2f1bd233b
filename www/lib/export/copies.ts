// Writes the running page out again from the registry, with no `fetch`. The build uses it too.

import { strToU8, zipSync } from "fflate";
import { hosts } from "../../messages/hosts";
import type { Bytes } from "../assets/bytes";
import type { Contents } from "../assets/contents";
import type { Site } from "../assets/registry";
import { assetScript, bootScript, chunkExpression } from "../assets/script.js";
import { type Assignment, AssignmentError, checkAssignment } from "../assignment";
import { languageName } from "../language-name";
import { scormManifest } from "./manifest";
import { escapeCode, escapeText } from "./markup";
import { pageHtml, titleOf } from "./page";

export interface CopyOptions {
  /** The languages to include. The default is the assignment's own. English is always there. */
  dictionaries?: string[];
  /** Called with the share of the parts that have loaded, from 0 to 1. */
  onProgress?(share: number): void;
}

/** Where the parts come from: the page's own loader, or the build's. */
export type Source = Pick<Site, "load" | "importChunk" | "contents">;

const NOTHING_ELSE = "default-src 'none'; img-src data:; base-uri 'none'; form-action 'none'";
const FILE_POLICY = `${NOTHING_ELSE}; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:`;
/** As in www/index.html, the `*` is for WebKit in a sandbox. */
const SCORM_POLICY = `${NOTHING_ELSE}; script-src 'self' * 'wasm-unsafe-eval'; worker-src 'self' blob:`;
/** A fixed date, so that the same assignment gives the same bytes. */
const ZIP_DATE = new Date(2020, 0, 1);

function notLoaded(cause: unknown): never {
  throw new AssignmentError("not-loaded", hosts.export.notLoaded, { cause });
}

async function scriptOf(source: Source, file: string): Promise<string> {
  const asset = await source.load(file);
  const isData = typeof asset === "string";
  return assetScript(file, isData ? `"${asset}"` : chunkExpression(asset.needs, `${asset.run}`));
}

/** Loads all that a copy holds: its entry script, and the other scripts by file name. */
async function gather(source: Source, assignment: Assignment | undefined, options: CopyOptions) {
  const l1 = assignment && checkAssignment(assignment).l1;
  const contents = (await source.importChunk(source.contents).catch(notLoaded)) as Contents;
  const dictionaries = [...new Set(options.dictionaries ?? [l1 ?? ""])].filter((language) =>
    Object.hasOwn(contents.dictionaries, language),
  );

  const files = [
    ...contents.first,
    ...contents.rest,
    source.contents,
    ...dictionaries.flatMap((language) => contents.dictionaries[language]!),
  ];
  let loaded = 0;
  const outcomes = await Promise.allSettled(
    files.map((file) =>
      scriptOf(source, file).finally(() => options.onProgress?.(++loaded / files.length)),
    ),
  );
  const scripts = outcomes.map((outcome, index): [file: string, script: string] => {
    const file = files[index]!;
    if (outcome.status === "fulfilled") return [file, outcome.value];
    // Translations come last, so everything else has loaded: this copy was made without them.
    const language = dictionaries.find((code) => contents.dictionaries[code]!.includes(file));
    if (!language) notLoaded(outcome.reason);
    throw new AssignmentError("no-dictionary", hosts.export.noDictionary(languageName(language)));
  });

  const first = scripts.splice(0, contents.first.length).map(([, script]) => script);
  const entry = first.join("") + bootScript(contents.boot, contents.first[0]!, source.contents);
  return { contents, entry, scripts, page: { assignment, dictionaries, icon: contents.icon } };
}

/** One HTML file that holds the whole page. */
export async function writeOfflineFile(
  source: Source,
  assignment?: Assignment,
  options: CopyOptions = {},
): Promise<Bytes> {
  const { contents, entry, scripts, page } = await gather(source, assignment, options);
  const elements = [...scripts.map(([, script]) => script), entry].map(
    (script) => `<script>${escapeCode(script)}</script>`,
  );
  elements.push(`<template id="notices">${escapeText(contents.notices)}</template>`);
  const html = pageHtml({
    ...page,
    kind: "file",
    policy: FILE_POLICY,
    scripts: elements.join("\n"),
  });
  return strToU8(html) as Bytes;
}

/** A SCORM 1.2 package. Its parts stay apart, so that a student loads only what they use. */
export async function writeScormPackage(
  source: Source,
  assignment?: Assignment,
  options: CopyOptions = {},
): Promise<Bytes> {
  const { contents, entry, scripts, page } = await gather(source, assignment, options);
  const tag = `<script src="yomeru.js?v=${source.contents}"></script>`;
  const files: Record<string, string> = {
    "index.html": pageHtml({ ...page, kind: "scorm", policy: SCORM_POLICY, scripts: tag }),
    "yomeru.js": entry,
    "NOTICE.txt": contents.notices,
    [`assets/${contents.worker.file}`]: contents.worker.source,
    ...Object.fromEntries(scripts.map(([file, script]) => [`assets/${file}`, script])),
  };
  const manifest = scormManifest(titleOf(assignment), Object.keys(files));
  const entries = Object.entries({ "imsmanifest.xml": manifest, ...files });
  // Most of it is packed already, so a higher level takes longer and gains almost nothing.
  return zipSync(Object.fromEntries(entries.map(([path, text]) => [path, strToU8(text)])), {
    level: 1,
    mtime: ZIP_DATE,
  }) as Bytes;
}
