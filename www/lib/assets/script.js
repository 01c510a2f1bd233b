// Plain JavaScript, because the build runs it as it stands and the page runs it to copy itself.

/**
 * A script that puts one asset in the registry.
 * @param {string} file
 * @param {string} expression
 */
export const assetScript = (file, expression) =>
  `(globalThis.yomeruAssets??={})[${JSON.stringify(file)}]=${expression};\n`;

/**
 * @param {string[]} needs
 * @param {string} run a function's source
 */
export const chunkExpression = (needs, run) => `{needs:${JSON.stringify(needs)},run:${run}}`;

/**
 * The end of an entry script.
 * @param {string} boot www/boot.ts, bundled
 * @param {string} entry the chunk to run
 * @param {string} contents the asset that lists the release's files
 */
export const bootScript = (boot, entry, contents) =>
  `((ENTRY_CHUNK,CONTENTS)=>{${boot}})(${JSON.stringify(entry)},${JSON.stringify(contents)});\n`;
