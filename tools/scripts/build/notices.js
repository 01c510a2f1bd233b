import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../shell.js";

const LICENCE_FILE = /^(licen[sc]e|copying|notice)/i;

/** @param {string} folder */
const licencesIn = (folder) =>
  readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map(({ name }) => readFileSync(join(ROOT, folder, name), "utf8").trim());

/**
 * The data's credits, the project's licences, and those of the packages that were bundled.
 * @param {string[]} sources the paths that went into the bundles
 */
export function notices(sources) {
  const folders = sources.flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  const packages = [...new Set(folders)].sort().map((folder) => {
    const { name, version, license } = JSON.parse(
      readFileSync(join(ROOT, folder, "package.json"), "utf8"),
    );
    return [`${name} ${version} (${license})`, ...licencesIn(folder)].join("\n\n");
  });
  const credits = existsSync(join(ROOT, "data/NOTICE.md")) ? licencesIn("data") : [];
  return [...credits, ...licencesIn("."), ...packages].join(`\n\n${"-".repeat(72)}\n\n`) + "\n";
}
