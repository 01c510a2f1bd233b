import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { findChromium } from "../../tools/scripts/browsers.js";
import { launchChromium } from "../support/browser.js";
import * as hosts from "../support/hosts.js";
import { button, goTo, pasteText, setSize } from "../support/page.js";
import { importSource } from "../support/source.js";

const { toFragment } = await importSource("www/lib/assignment/index.ts");
const { assertCard, highlighted, under } = hosts;
const browser = await launchChromium();
after(() => browser.close());
const FOLDER = "class 3/yomeru";
const FIRST_LOAD_BYTES = 480_000;
const OLD = hosts.siteFiles();

/** The site as a later build: its code and its Spanish packs have new names, and it says "Study". */
function nextRelease() {
  const rename = (text) =>
    text
      .replace(/-[A-Z0-9]{8}\.js/g, (end) => `-NEXT${end}`)
      .replace(/-(contents|dictionary-es-\d\d)\.js/g, "-next$&");
  const hashOf = (body) => createHash("sha256").update(body).digest("base64");
  const files = {};
  let worker = rename(`${OLD["service-worker.js"]}`);
  for (const [path, body] of Object.entries(OLD)) {
    const isText = /\.(js|html)$/.test(path);
    const next = isText
      ? rename(`${body}`).replaceAll("How many words do", "Study: how many do")
      : body;
    files[rename(path)] = next;
    worker = worker.replace(hashOf(body), hashOf(next));
  }
  return { ...files, "service-worker.js": worker };
}
const NEW = nextRelease();

const kept = (page) => page.locator("[data-offline=ready]").waitFor({ timeout: 120_000 });
const cacheCount = (page) => page.evaluate(async () => (await caches.keys()).length);
async function testHeading(page) {
  await goTo(page, "Test");
  await button(page, "Take the test again").click();
  return page.locator(".test h1").innerText();
}

/** One visit by a Spanish speaker, until the site is kept. */
async function visit(context) {
  const host = await hosts.staticHost(under(FOLDER, OLD), {
    headers: { "cache-control": "no-store" },
  });
  const url = new URL(`${FOLDER}/`, host.url).href;
  const page = await hosts.watchedPage(context, browser, [url]);
  await page.goto(url);
  await setSize(page, 2000);
  await pasteText(page, hosts.STORY);
  await hosts.chooseLanguage(page, "es");
  await kept(page);
  return { host, page, url };
}

test("the first load is within its budget when the network goes idle", async (context) => {
  const host = await hosts.staticHost(OLD);
  const page = await hosts.watchedPage(context, browser, [host.url]);
  // Long timers never fire, so that a slow machine cannot run into the download for offline use.
  await page.addInitScript(() => {
    const later = setTimeout;
    window.setTimeout = (run, delay, ...rest) => (delay >= 5000 ? 0 : later(run, delay, ...rest));
  });
  await page.goto(host.url);
  await highlighted(page);
  await page.waitForLoadState("networkidle");
  const paths = [...new Set(host.requested)];
  const bytes = paths.reduce((sum, path) => sum + gzipSync(OLD[path], { level: 9 }).length, 0);
  context.diagnostic(`first load: ${bytes} bytes gzipped`);
  assert.ok(bytes <= FIRST_LOAD_BYTES, `${bytes} bytes in ${paths}`);
});

test("after one visit it works offline, with the language model and the chosen dictionary", async (context) => {
  const { host, page, url } = await visit(context);
  const languages = host.requested.map((path) => /dictionary-(\w\w)-\d/.exec(path)?.[1]);
  assert.deepEqual(new Set(languages), new Set([undefined, "en", "es"]));
  host.isDown = true;
  await page.goto(`${url}index.html?from=mail`);
  await assertCard(page, "river", "río");
  await hosts.guessLanguage(page);
  await goTo(page, "Test");
  await button(page, "Take the test again").click();
  await button(page, "Start the quick test").click();
  assert.equal((await hosts.answerQuestions(page, 1)).length, 1);
});

test(
  "the dictionary follows even if the visit ends during the download",
  { timeout: 180_000 },
  async (context) => {
    const host = await hosts.staticHost(OLD);
    const page = await hosts.watchedPage(context, browser, [host.url]);
    await page.goto(`${host.url}#${toFragment({ l1: "te" })}`);
    await page.locator("[data-offline=loading]").waitFor();
    await page.goto(`${host.url}icon.svg`);
    const packs = Object.keys(OLD).filter((path) => path.includes("dictionary-te-"));
    for (const path of packs) {
      while (!(await page.evaluate(async (url) => !!(await caches.match(url)), path))) {
        await page.waitForTimeout(250);
      }
    }
    assert.ok(packs.length > 0 && packs.every((path) => host.requested.includes(path)));
  },
);

test("an update leaves an open tab whole, and keeps the profile and the dictionary", async (context) => {
  const { host, page, url } = await visit(context);
  await page.reload();
  await highlighted(page);
  // Both tabs are open first, or the update could arrive before the second one loads.
  const second = await page.context().newPage();
  await second.goto(url, { waitUntil: "commit" });
  host.files = under(FOLDER, NEW);
  host.requested.length = 0;
  await second.locator(".notice", { hasText: "new version" }).waitFor({ timeout: 120_000 });
  assert.ok(!host.requested.some((path) => /lexicon|dictionary-en/.test(path)), "unchanged packs");

  host.isDown = true;
  await second.reload();
  await kept(second);
  await assertCard(second, "river", "río");
  assert.match(await testHeading(second), /^Study/);
  // This tab has not loaded the test's code yet, and the server no longer has its release.
  assert.match(await testHeading(page), /^How many/);

  await page.close();
  await second.reload();
  await kept(second);
  assert.equal(await cacheCount(second), 1);
});

test("an update that is only partly uploaded is not used", async (context) => {
  const { host, page } = await visit(context);
  host.files = under(FOLDER, { ...NEW, "yomeru.js": OLD["yomeru.js"] });
  const state = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => (registration.onupdatefound = resolve));
    await Promise.all([registration.update(), found]);
    const worker = registration.installing;
    if (worker) await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker?.state ?? "redundant";
  });
  assert.equal(state, "redundant");
  await page.reload();
  await assertCard(page, "river", "río");
  assert.match(await testHeading(page), /^How many/);
});

test("Chromium finds it installable under a sub-path", async () => {
  const host = await hosts.staticHost(under(FOLDER, OLD));
  // A private window can install nothing.
  const folder = hosts.temporaryFolder();
  const ordinary = await chromium.launchPersistentContext(folder, {
    executablePath: findChromium(),
  });
  try {
    const page = await ordinary.newPage();
    await page.goto(`${host.url}${FOLDER}/`);
    await highlighted(page);
    const tools = await ordinary.newCDPSession(page);
    const { errors, manifest } = await tools.send("Page.getAppManifest");
    assert.deepEqual([errors, manifest.scope], [[], page.url()]);
    assert.deepEqual(await tools.send("Page.getInstallabilityErrors"), {
      installabilityErrors: [],
    });
  } finally {
    await ordinary.close();
  }
});
