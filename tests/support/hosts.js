// Stand-ins for the places that host the page.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after } from "node:test";
import { bundleScript } from "../../tools/scripts/build/bundle.js";
import { assetScript, bootScript, chunkExpression } from "../../www/lib/assets/script.js";
import { SITE, serve } from "./browser.js";
import { button, clickWord, goTo } from "./page.js";

export const DIST = join(SITE, "..");
export const STORY =
  "The girl walked slowly down the ravine, and she saw a small house by the river.";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};
/** Moodle does not know `.wasm` or `.mjs`, and sends what it does not know as `document/unknown`. */
export const MOODLE_TYPES = { ".html": "text/html", ".js": "application/x-javascript" };

/** The built site's files, by path. */
export const siteFiles = () =>
  Object.fromEntries(
    readdirSync(SITE, { recursive: true })
      .filter((path) => statSync(join(SITE, path)).isFile())
      .map((path) => [path.replaceAll("\\", "/"), readFileSync(join(SITE, path))]),
  );

export const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, body]) => [`${folder}/${path}`, body]));

/** A static host whose `files` can be changed as it runs. It lists what was `requested`. */
export async function staticHost(files, { types = TYPES, headers = {} } = {}) {
  const host = { files, requested: [], isDown: false };
  const server = await serve((request, response) => {
    if (host.isDown) return request.socket.destroy();
    const { pathname } = new URL(request.url, "http://host");
    const path = decodeURIComponent(pathname.replace(/\/$/, "/index.html").slice(1));
    host.requested.push(path);
    const body = host.files[path];
    const type = types[extname(path)] ?? "document/unknown";
    response.writeHead(body ? 200 : 404, { "content-type": type, ...headers }).end(body);
  });
  after(server.close);
  return Object.assign(host, { url: server.url, origin: new URL(server.url).origin });
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "yomeru-"));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const htmlPage = (body) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title><main><h1>Host</h1>${body}</main>`;

/** A page whose test fails on an uncaught error, or on a request for anything outside `allowed`. */
export async function watchedPage(test, browser, allowed, options) {
  const context = await browser.newContext(options);
  const faults = [];
  context.on("request", (request) => {
    const isAllowed = [...allowed, "blob:", "data:"].some((url) => request.url().startsWith(url));
    if (!isAllowed || request.method() !== "GET") faults.push(request.url());
  });
  // The page's own policy would stop a stray request before it was seen above.
  context.on("console", (message) => {
    if (/https?:.*(default|connect|img|font)-src/.test(message.text())) faults.push(message.text());
  });
  context.on("weberror", (thrown) => faults.push(thrown.error().stack));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context.newPage();
}

/** Waits for highlights, in a page, a frame or an element. */
export const highlighted = (scope) => scope.locator(".text [class*=hard-]").first().waitFor();

export const notice = (scope, text) => scope.locator(".notice", { hasText: text }).waitFor();

export async function chooseLanguage(scope, code) {
  await goTo(scope, "Me");
  await scope.getByLabel("First language", { exact: true }).selectOption(code);
  await goTo(scope, "Read");
}

/** Opens a word's card, and waits until it says this. */
export async function assertCard(page, word, expected) {
  await clickWord(page, word);
  await page.locator(".popover", { hasText: expected }).waitFor();
  await page.keyboard.press("Escape");
}

/** Waits for a language model's verdict on an essay. */
export async function guessLanguage(scope) {
  const essay = readFileSync(new URL("../fixtures/essays/fr.txt", import.meta.url), "utf8");
  await goTo(scope, "Me");
  await button(scope, "Guess it from my writing").click();
  await scope.getByLabel("Something that you wrote").fill(essay);
  await button(scope, "Guess my language").click();
  await scope
    .getByText(/French/)
    .locator("visible=true")
    .first()
    .waitFor();
  await scope.locator(".language-verdict").waitFor();
}

/** Answers up to `count` questions, and gives their words. Only common words are answered right. */
export async function answerQuestions(scope, count = Infinity) {
  const bank = JSON.parse(readFileSync(new URL("../../data/items/bank.json", import.meta.url)));
  const words = [];
  const finished = button(scope, "Start reading");
  const prompt = scope.locator(".test-prompt");
  while (words.length < count) {
    await prompt.or(finished).waitFor();
    if (await finished.count()) break;
    const label = await prompt.getAttribute("aria-label");
    words.push(label.replace(/.*: /, ""));
    const item = bank.items.find(({ word }) => word === words.at(-1));
    const known = scope.locator(".test-option").getByText(item?.answer ?? "", { exact: false });
    const isKnown = item?.band <= 5 && (await known.count());
    await (isKnown ? known.first() : scope.locator(".test-unknown")).dispatchEvent("click");
    await scope.getByLabel(label, { exact: true }).waitFor({ state: "detached" });
  }
  return words;
}

/** A script that puts www/lib/export on `window.exporter`, linked to the assets of the page. */
export async function exporterScript() {
  const [, release] = /\?v=([^"]+)/.exec(readFileSync(join(SITE, "index.html"), "utf8"));
  const code = await bundleScript({}, "www/lib/export/index.ts", { globalName: "exporter" });
  const run = `function(module,require,yomeruSite){${code};window.exporter=exporter}`;
  const boot = bootScript(await bundleScript({}, "www/boot.ts"), "exporter", release);
  return assetScript("exporter", chunkExpression([], run)) + boot;
}

/** The bytes of a file that a page with `exporter` makes. */
export async function exported(page, method, ...args) {
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: 0 }),
    page.evaluate(
      async ([method, args]) => {
        const href = URL.createObjectURL(await globalThis.exporter[method](...args));
        Object.assign(document.createElement("a"), { href, download: "copy" }).click();
      },
      [method, args],
    ),
  ]);
  return readFileSync(await download.path());
}
