// The package as a user gets it: packed, then installed outside the checkout, with no Rust.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import sirv from "sirv";
import { build, createServer } from "vite";
import { ROOT } from "../../tools/scripts/shell.js";
import { launchChromium, serve } from "../support/browser.js";
import { fixturePath } from "../support/files.js";
import { STORY, temporaryFolder } from "../support/hosts.js";
import { startCommand, userEnvironment } from "../support/npm.js";

const folder = temporaryFolder();
const project = join(folder, "project");
const write = (name, text) => writeFileSync(join(project, name), text);

const packing = ["pack", "--ignore-scripts", "--json", "--pack-destination", folder];
const [packed] = JSON.parse(execFileSync("npm", packing, { cwd: ROOT, env: userEnvironment() }));

// Only Node, npm and a shell are on the path.
const tools = join(folder, "bin");
mkdirSync(tools);
for (const name of ["node", "npm", "npx", "sh"]) {
  symlinkSync(`${execFileSync("sh", ["-c", `command -v ${name}`])}`.trim(), join(tools, name));
}
const env = { ...userEnvironment(), PATH: [tools, dirname(process.execPath)].join(delimiter) };
const run = (command, ...args) => spawnSync(command, args, { cwd: project, env, encoding: "utf8" });
function outputOf(...command) {
  const { status, stdout, stderr } = run(...command);
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

mkdirSync(project);
write("package.json", '{ "type": "module", "private": true }');
outputOf("npm", "install", "--offline", "--no-audit", "--no-fund", join(folder, packed.filename));

const PROGRAM = `import { load } from "yomeru";
load().then(async (yomeru) => {
  const probability = await yomeru.coverageProbability([50, 41, 5, 4], [0.9, 0.9, 0.4, 0.4], 0.95);
  const { tokenCount } = await yomeru.analyze(${JSON.stringify(STORY)}, { vocabularySize: 4000 });
  const { translations } = await yomeru.lookUp("rivers", "es");
  const tags = await yomeru.tag(["She", "left", "."]);
  console.log("result", probability.toFixed(4), tokenCount, translations[0], tags.join(" "));
});`;
const EXPECTED = "result 0.5184 16 río PRP VBD .";

test("it holds what was built, the licences and the credits, and needs nothing else", () => {
  const paths = packed.files.map(({ path }) => path);
  assert.deepEqual(paths.filter((path) => !/^(dist|data\/licences)\//.test(path)).sort(), [
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "README.md",
    "data/NOTICE.md",
    "package.json",
  ]);
  const read = (path) => readFileSync(join(project, path), "utf8");
  const { packages } = JSON.parse(read("package-lock.json"));
  assert.deepEqual(Object.keys(packages), ["", "node_modules/yomeru"]);
  assert.equal(packages["node_modules/yomeru"].hasInstallScript, undefined);
  const notices = read("node_modules/yomeru/dist/site/NOTICE.txt");
  for (const name of ["data/NOTICE.md", "data/licences/wordnet.txt", "LICENSE-MIT"]) {
    assert.ok(notices.includes(read(`node_modules/yomeru/${name}`).trim()), name);
  }
  assert.match(notices, /^preact \d.*MIT/m);
});

test("the library works in Node", () => {
  write("main.js", PROGRAM);
  assert.equal(outputOf("node", "main.js").trim(), EXPECTED);
});

test("its types work under nodenext, and catch a mistake", () => {
  const mistake = `// @ts-expect-error\nvoid load().then((yomeru) => yomeru.analyze(7, {}));`;
  write("typed.ts", `${PROGRAM}\n${mistake}`);
  const compiler = join(ROOT, "node_modules/typescript/bin/tsc");
  const options = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
  assert.equal(outputOf("node", compiler, ...options, "typed.ts"), "");
});

test("the library works in a Vite app, in development and once built", async (context) => {
  write("main.js", PROGRAM);
  write("index.html", '<script type="module" src="/main.js"></script>');
  const browser = await launchChromium();
  context.after(() => browser.close());
  async function resultAt(url) {
    const page = await browser.newPage();
    const predicate = (message) => message.text().startsWith("result");
    const [message] = await Promise.all([
      page.waitForEvent("console", { predicate, timeout: 120_000 }),
      page.goto(url, { waitUntil: "commit" }),
    ]);
    return message.text();
  }

  const settings = { root: project, logLevel: "error" };
  const development = await createServer({ ...settings, server: { host: "127.0.0.1", port: 0 } });
  context.after(() => development.close());
  await development.listen();
  assert.equal(await resultAt(development.resolvedUrls.local[0]), EXPECTED);

  await build(settings);
  const built = await serve(sirv(join(project, "dist")));
  context.after(built.close);
  assert.equal(await resultAt(built.url), EXPECTED);
});

test("npx yomeru analyze reads every kind of file", () => {
  const names = ["story.md", "book.pdf", "pandoc.docx", "pandoc.epub", "libreoffice-1252.txt"];
  const command = ["yomeru", "analyze", ...names.map(fixturePath), "--size", "4000", "--json"];
  const results = JSON.parse(outputOf("npx", "--offline", ...command));
  assert.deepEqual(
    results.map(({ tokenCount }) => tokenCount > 400),
    names.map(() => true),
  );
});

test("npx yomeru serves the page", async (context) => {
  const command = join(project, "node_modules/.bin/yomeru");
  const { url } = await startCommand(context, command, ["--port", "0"], { cwd: project, env });
  const [, script] = /<script src="(.*?)"/.exec(await (await fetch(url)).text());
  assert.match(await (await fetch(url + script)).text(), /yomeruAssets/);
});
