// Finds the browsers that the tests drive, and installs them if there are none.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { outputOf, run } from "./shell.js";

/** @param {string[]} names */
const onPath = (...names) =>
  names.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, name)));

export const findChromium = () =>
  process.env.CHROMIUM ??
  [...onPath("chromium", "chromium-browser", "google-chrome"), chromium.executablePath()].find(
    existsSync,
  );

export const findFirefox = () =>
  process.env.FIREFOX ??
  [...onPath("firefox-esr", "firefox"), "/Applications/Firefox.app/Contents/MacOS/firefox"].find(
    existsSync,
  );

export function installBrowsers() {
  const missing = [findChromium() ? [] : "chromium", findFirefox() ? [] : "firefox-esr"].flat();
  if (missing.length > 0 && process.getuid?.() === 0 && outputOf("apt-get", "--version")) {
    run("apt-get", "update", "-qq");
    run("apt-get", "install", "-y", "-qq", "--no-install-recommends", ...missing);
  } else if (!findChromium()) {
    run("npm", "exec", "--", "playwright-core", "install", "chromium");
  }
}
