import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../shell.js";

const LICENCE_FILE = /^(licen[sc]e|copying|notice)/i;

/** @type {(folder: string, name: string) => string} */
const read = (folder, name) => readFileSync(join(ROOT, folder, name), "utf8").trim();

/** @param {string} folder */
const licencesIn = (folder) =>
  readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map(({ name }) => read(folder, name));

/**
 * The data's credits, the project's licences, and those of the packages that were bundled.
 * @param {string[]} sources the paths that went into the bundles
 */
export function notices(sources) {
  const folders = sources.flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  const packages = [...new Set(folders)].sort().map((folder) => {
    const { name, version, license } = JSON.parse(read(folder, "package.json"));
    return [`${name} ${version} (${license})`, ...licencesIn(folder)].join("\n\n");
  });
  const dataLicences = readdirSync(join(ROOT, "data/licences")).map(
    (name) => `data/licences/${name}\n\n${read("data/licences", name)}`,
  );
  const credits = [read("data", "NOTICE.md"), ...dataLicences];
  return [...credits, ...licencesIn("."), ...packages].join(`\n\n${"-".repeat(72)}\n\n`) + "\n";
}
