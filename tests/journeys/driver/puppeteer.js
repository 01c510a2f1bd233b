// Chromium and Firefox, behind the interface that `Visitor` drives.

import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";
import { findChromium, findFirefox } from "../../../tools/scripts/browsers.js";

/** Files that a journey saves go to `folder`. */
const OPTIONS = {
  chromium: (folder) => ({
    executablePath: findChromium(),
    // The sandbox cannot start as root, which is how containers run.
    args: process.getuid?.() === 0 ? ["--no-sandbox"] : [],
    downloadBehavior: { policy: "allow", downloadPath: folder },
  }),
  firefox: (folder) => ({
    browser: "firefox",
    executablePath: findFirefox(),
    extraPrefsFirefox: {
      "browser.download.folderList": 2,
      "browser.download.dir": folder,
      "browser.download.alwaysOpenPanel": false,
    },
  }),
};

export async function launchPuppeteer(name, { folder, viewport }) {
  const options = OPTIONS[name](folder);
  assert.ok(options.executablePath, `Install ${name}, or set ${name.toUpperCase()} to its path.`);
  const browser = await puppeteer.launch({ ...options, defaultViewport: viewport, timeout: 0 });
  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  return {
    version: await browser.version(),
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    async press(keys) {
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.toReversed()) await page.keyboard.up(key);
    },
    upload: async (expression, path) => (await page.evaluateHandle(expression)).uploadFile(path),
    screenshot: () => page.screenshot(),
    takeErrors: () => errors.splice(0),
    close: () => browser.close(),
  };
}
