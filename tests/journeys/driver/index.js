import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import sirv from "sirv";
import { SITE, serve } from "../../support/browser.js";
import { temporaryFolder } from "../../support/hosts.js";
import { launchPuppeteer } from "./puppeteer.js";
import { Visitor } from "./visitor.js";
import { launchWebKit } from "./webkit.js";

const LAUNCHERS = {
  chromium: (options) => launchPuppeteer("chromium", options),
  firefox: (options) => launchPuppeteer("firefox", options),
  webkit: launchWebKit,
};
const VIEWPORT = { width: 1200, height: 900 };
const { BROWSERS = "chromium,firefox", SCREENSHOTS } = process.env;

/**
 * Runs each journey in each of `BROWSERS`. A journey gets a `Visitor`, a folder, and `newSite`,
 * which serves the site and any extra pages on another port, and so with empty storage.
 */
export function runJourneys(journeys) {
  const folder = temporaryFolder();
  for (const name of BROWSERS.split(",")) {
    describe(name, () => {
      assert.ok(LAUNCHERS[name], `BROWSERS can hold ${Object.keys(LAUNCHERS)}, but not ${name}.`);
      let browser;
      before(async () => {
        browser = await LAUNCHERS[name]({ folder, viewport: VIEWPORT });
        console.log(browser.version);
      });
      after(() => browser?.close());
      for (const [title, journey] of Object.entries(journeys)) {
        test(title, async (context) => {
          const visitor = new Visitor(browser);
          try {
            await journey(visitor, { folder, newSite: (pages) => newSite(context, pages) });
            assert.deepEqual(await visitor.texts(".error"), []);
            assert.deepEqual(browser.takeErrors(), []);
          } finally {
            if (SCREENSHOTS) await saveScreenshot(browser, `${name} ${title}`);
            await browser.goto("about:blank");
            browser.takeErrors();
          }
        });
      }
    });
  }
}

async function newSite(context, pages = {}) {
  const site = sirv(SITE, { dev: true });
  const server = await serve((request, response) => {
    const page = pages[request.url.slice(1)];
    if (page) response.setHeader("content-type", "text/html").end(page);
    else site(request, response);
  });
  context.after(server.close);
  return server.url;
}

async function saveScreenshot(browser, title) {
  mkdirSync(SCREENSHOTS, { recursive: true });
  writeFileSync(join(SCREENSHOTS, `${title.replace(/\W+/g, "-")}.png`), await browser.screenshot());
}
