import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { findChromium } from "../../tools/scripts/browsers.js";
import { launchChromium, SITE } from "../support/browser.js";
import * as hosts from "../support/hosts.js";
import { button, goTo, pasteText, setSize } from "../support/page.js";

const { highlighted, htmlPage, staticHost, watchedPage } = hosts;
const browser = await launchChromium();
after(() => browser.close());
const files = hosts.siteFiles();
const site = await staticHost(files);
const framing = (attributes) =>
  htmlPage(`<iframe src="${site.url}" width="1100" height="680" ${attributes}></iframe>`);
const withPolicy = (policy) =>
  staticHost(files, { headers: { "content-security-policy": policy } });

/** Highlights, lazy code, the test, both cuts of the wasm, the tagger and a dictionary. */
async function useEverything(scope) {
  await highlighted(scope);
  await setSize(scope, 2000);
  await pasteText(scope, hosts.STORY);
  await hosts.chooseLanguage(scope, "es");
  await scope.locator(".text").getByText("ravine", { exact: true }).click();
  await scope.locator(".popover", { hasText: /barranco|quebrada/ }).waitFor();
}

const warning = (scope) => scope.locator(".storage-warning");
const workerUrls = (page) => page.workers().map((worker) => worker.url());

test("from file:// it works in a Blob worker, and keeps the profile", async (context) => {
  const folder = pathToFileURL(SITE).href;
  const page = await watchedPage(context, browser, [folder]);
  await page.goto(`${folder}/index.html`);
  await useEverything(page);
  assert.match(workerUrls(page)[0], /^blob:/);
  await page.reload();
  await page.locator(".text", { hasText: "ravine" }).waitFor();
});

test("in a sandbox it works, says that nothing is saved, and gives a code", async (context) => {
  const host = await staticHost({ "index.html": framing('sandbox="allow-scripts"') });
  const page = await watchedPage(context, browser, [site.url, host.url]);
  await page.goto(host.url);
  const frame = page.frameLocator("iframe");
  await useEverything(frame);
  await button(warning(frame), "Get your code or a file").click();
  assert.match(await frame.locator(".copy-box").first().inputValue(), /^K/);
});

test("in a cross-site frame with cookies blocked it works, and says that nothing is saved", async () => {
  const folder = hosts.temporaryFolder();
  mkdirSync(join(folder, "Default"));
  const profile = { default_content_setting_values: { cookies: 2 } };
  writeFileSync(join(folder, "Default/Preferences"), JSON.stringify({ profile }));
  const strict = await chromium.launchPersistentContext(folder, { executablePath: findChromium() });
  const host = await staticHost({ "index.html": framing("") });
  const url = host.url.replace("127.0.0.1", "localhost");
  try {
    const page = await strict.newPage();
    await page.goto(url);
    await useEverything(page.frameLocator("iframe"));
    assert.match(await warning(page.frameLocator("iframe")).innerText(), /Nothing is being saved/);
  } finally {
    await strict.close();
  }
});

test("under Moodle's MIME types it works", async (context) => {
  const headers = { "x-content-type-options": "nosniff" };
  const host = await staticHost(files, { types: hosts.MOODLE_TYPES, headers });
  const page = await watchedPage(context, browser, [host.url]);
  await page.goto(host.url);
  await useEverything(page);
});

test("a CSP with 'wasm-unsafe-eval' allows everything, in a worker by URL", async (context) => {
  const host = await withPolicy("default-src 'none'; script-src 'self' 'wasm-unsafe-eval'");
  const page = await (await browser.newContext()).newPage();
  context.after(() => page.context().close());
  await page.goto(host.url);
  await useEverything(page);
  assert.ok(workerUrls(page)[0].startsWith(host.url));
});

test("a CSP that forbids workers leaves the work on the main thread", async (context) => {
  const host = await withPolicy("script-src 'self' 'wasm-unsafe-eval'; worker-src 'none'");
  const page = await watchedPage(context, browser, [host.url]);
  await page.goto(host.url);
  await useEverything(page);
  assert.deepEqual(workerUrls(page), []);
});

test("a CSP that forbids wasm gets a message that names the directive", async (context) => {
  const host = await withPolicy("script-src 'self'");
  const page = await watchedPage(context, browser, [host.url]);
  await page.goto(host.url);
  const message = page.getByText("add 'wasm-unsafe-eval' to script-src").locator("visible=true");
  await message.first().waitFor();
});

test("a dead worker is replaced, and the learner sees only a result", async (context) => {
  const page = await watchedPage(context, browser, [site.url]);
  await page.goto(site.url);
  await highlighted(page);
  const [first] = page.workers();
  await Promise.all([first.waitForEvent("close"), first.evaluate(() => void setTimeout(close))]);
  await pasteText(page, hosts.STORY);
  await page.locator(".text [class*=hard-]", { hasText: "ravine" }).waitFor();
  assert.ok(page.workers().length > 0 && !page.workers().includes(first));
});

test("no screen, guess or file makes a request that leaves the site", async (context) => {
  const page = await watchedPage(context, browser, [site.url]);
  await page.goto(site.url);
  await useEverything(page);
  await page.keyboard.press("Escape");
  const html = `<h1>Walk</h1><img src="${site.url}spy.png"><p>${hosts.STORY} Goodbye.</p>`;
  const file = { name: "walk.html", mimeType: "text/html", buffer: Buffer.from(html) };
  await page.locator("input[type=file]").first().setInputFiles(file);
  await page.locator(".text", { hasText: "Goodbye" }).waitFor();
  await hosts.guessLanguage(page);
  for (const screen of ["Shelf", "Words", "Test", "Teach"]) {
    await goTo(page, screen);
    await page.getByLabel(screen, { exact: true }).first().waitFor({ state: "attached" });
  }
  await page.locator("[data-offline=ready]").waitFor();
  // Only the site's own files were asked for, so no address carried anything of the learner's.
  assert.deepEqual(
    site.requested.filter((path) => !files[path]),
    [],
  );
});
