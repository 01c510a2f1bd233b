// Engines differ most in what a policy's 'self' means for a file or a sandbox.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../tools/scripts/browsers.js";
import { DIST, htmlPage, siteFiles, staticHost } from "../support/hosts.js";

const executablePath = findFirefox();
const skip = !executablePath && "SKIPPED: Firefox is not installed";
const browser = skip ? undefined : await puppeteer.launch({ browser: "firefox", executablePath });
after(() => browser?.close());
const host = await staticHost({
  ...siteFiles(),
  "sandbox.html": htmlPage(
    '<iframe src="index.html" sandbox="allow-scripts" width="100%"></iframe>',
  ),
  "element.html": htmlPage(
    '<script src="yomeru-reader.js"></script><yomeru-reader></yomeru-reader>',
  ),
});
const HIGHLIGHT = ".text [class*=hard-]";
const WAIT = { timeout: 120_000 };

async function open(context, url) {
  const page = await browser.newPage();
  context.after(() => page.close());
  await page.goto(url, WAIT);
  return page;
}

for (const path of ["yomeru.html", "site/index.html"]) {
  test(`Firefox shows highlights from the file ${path}`, { skip }, async (context) => {
    const page = await open(context, pathToFileURL(join(DIST, path)).href);
    assert.ok(await page.waitForSelector(HIGHLIGHT, WAIT));
  });
}

test("Firefox shows highlights in a sandbox and in the element", { skip }, async (context) => {
  const framing = await open(context, `${host.url}sandbox.html`);
  assert.ok(await framing.frames()[1].waitForSelector(HIGHLIGHT, WAIT));
  const page = await open(context, `${host.url}element.html`);
  assert.ok(await page.waitForSelector(`yomeru-reader >>> ${HIGHLIGHT}`, WAIT));
});

test("Firefox works offline after one visit", { skip }, async (context) => {
  await (await open(context, host.url)).waitForSelector("[data-offline=ready]", WAIT);
  host.isDown = true;
  assert.ok(await (await open(context, host.url)).waitForSelector(HIGHLIGHT, WAIT));
});
