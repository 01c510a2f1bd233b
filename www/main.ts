// The page's entry. Only the plain site is in the first load; every other host loads its own code.

import type { App, MountOptions } from "./app";
import { mount } from "./app/mount";
import { load } from "./lib/site";
import { shell } from "./messages/shell";

/** From the first highlights to the download for offline use, which must not slow the first steps. */
const OFFLINE_DELAY_MS = 5000;

const root = document.getElementById("yomeru")!;
const library = load();
library.catch(() => {});
const show = (options?: Partial<MountOptions>) =>
  mount(root, { library, ownsPage: true, ...options });

function keepOffline(app: App): void {
  // Added here, because a file or a sandbox is not allowed to fetch it.
  const manifest = { rel: "manifest", href: "manifest.json" };
  document.head.append(Object.assign(document.createElement("link"), manifest));
  const start = () => import("./lib/offline").then((offline) => offline.keepOffline(app, root));
  const stop = app.analyzed.subscribe((analyzed) => {
    if (!analyzed) return;
    queueMicrotask(() => stop());
    setTimeout(() => start().catch(() => {}), OFFLINE_DELAY_MS);
  });
}

async function open(): Promise<void> {
  const isSite = parent === window && !root.dataset.copy;
  const app =
    isSite && !location.hash ? show() : await (await import("./embed/page")).openPage(root, show);
  if (isSite && location.protocol !== "file:") keepOffline(app);
}

document.body.style.margin = "0";
open().catch(() => (root.textContent = shell.partFailed));
// A browser does not load the page again for a link that differs only in its fragment.
addEventListener("hashchange", ({ oldURL, newURL }) => {
  if ([oldURL, newURL].some((url) => /#.*=/.test(url))) location.reload();
});
