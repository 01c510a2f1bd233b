import { once } from "node:events";
import { createServer } from "node:http";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import sirv from "sirv";
import { findChromium } from "../../tools/scripts/browsers.js";

export const SITE = fileURLToPath(new URL("../../dist/site", import.meta.url));

/** Throws if there is no Chromium: browser tests are never skipped. */
export const launchChromium = (/** @type {string[]} */ args = []) =>
  chromium.launch({ executablePath: findChromium(), args: ["--disable-quic", ...args] });

/** Serves on a free loopback port. The default handler serves the built site. */
export async function serve(handler = sirv(SITE, { dev: true })) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** A browser and the served site, for all the tests in a file. */
export async function useSite() {
  const [browser, site] = await Promise.all([launchChromium(), serve()]);
  after(() => Promise.all([browser.close(), site.close()]));
  return { browser, url: site.url };
}
