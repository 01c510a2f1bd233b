// Each release has a cache of its own, which is used only once it is whole. Scripts have the hash
// of their content in their address, so a tab can go on with its own release while a newer one
// takes over. The learner's data is in IndexedDB, which this never touches.

import release from "built:release";
import type { Download, KeepRequest } from "./release";

// The project is checked against the DOM's types, which do not have these.
interface WorkerEvent extends MessageEvent<KeepRequest> {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
/** Several copies of the site can share an origin. */
const PREFIX = `yomeru ${scope} `;
const CACHE = PREFIX + release.id;
const PAGE = `${scope}index.html`;
/** Few enough that the page's own requests do not wait behind them. */
const DOWNLOADS_AT_ONCE = 3;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** A file from this release, or else from another that is still kept. */
async function cached(url: string): Promise<Response | undefined> {
  for (const cacheName of new Set([CACHE, ...(await ownCaches())])) {
    const found = await caches.match(url, { cacheName, ignoreVary: true });
    if (found) return found;
  }
}

async function download(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  if (!response.ok) throw new Error(`${url} gave ${response.status}`);
  return response;
}

async function keepAll(downloads: Download[]): Promise<void> {
  const cache = await caches.open(CACHE);
  const queue = [...downloads];
  async function work(): Promise<void> {
    for (let next = queue.shift(); next; next = queue.shift()) {
      const [url, integrity] = [scope + next[0], next[1]];
      if (await cache.match(url, { ignoreVary: true })) continue;
      const fresh = () => download(url, { integrity, cache: "reload" });
      // What has not changed is not downloaded again.
      const response = integrity
        ? ((await cached(url)) ?? (await download(url, { integrity }).catch(fresh)))
        : await fresh();
      await cache.put(url, response);
    }
  }
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
}

/** The mark says which dictionaries an update has to bring with it. */
const markOf = (language: string) => `${scope}kept-dictionary/${language}`;

async function keepDictionary(language: string | undefined): Promise<void> {
  if (!language || !Object.hasOwn(release.dictionaries, language)) return;
  await (await caches.open(CACHE)).put(markOf(language), new Response());
  await keepAll(release.dictionaries[language]!);
}

/** Fails if any file is missing or from another release. The release before then stays in use. */
async function keepRelease(): Promise<void> {
  const page = await download(PAGE, { cache: "reload" });
  const html = await page.text();
  if (!html.includes(release.id)) throw new Error("the page is from another release");
  await keepAll(release.common);
  for (const language of Object.keys(release.dictionaries)) {
    if (await cached(markOf(language))) await keepDictionary(language);
  }
  // A new response, because a browser will not open one that was redirected.
  await (await caches.open(CACHE)).put(PAGE, new Response(html, { headers: page.headers }));
}

let installing: Promise<void> | undefined;
const install = () => (installing ??= keepRelease().finally(() => (installing = undefined)));

/** Only when the one open tab runs this release, and no later one is on its way. */
async function dropOtherReleases(): Promise<void> {
  const others = (await ownCaches()).filter((name) => name !== CACHE);
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const next = self.registration.installing ?? self.registration.waiting;
  if (next || tabs.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function keep({ release: running, language }: KeepRequest): Promise<void> {
  // A browser that is short of room can empty the cache and leave the worker.
  if (!(await caches.match(PAGE, { cacheName: CACHE }))) await install();
  await keepDictionary(language);
  if (running === release.id) await dropOtherReleases();
}

self.addEventListener("install", (event) =>
  event.waitUntil(install().then(() => self.skipWaiting())),
);

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  void self.skipWaiting();
  const answer = (isKept: boolean) => event.ports[0]?.postMessage({ release: release.id, isKept });
  event.waitUntil(
    keep(event.data).then(
      () => answer(true),
      () => answer(false),
    ),
  );
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const [address = ""] = request.url.split("#");
  const [path = ""] = address.slice(scope.length).split("?");
  const isPage = request.mode === "navigate" && (path === "" || path === "index.html");
  const isListed = release.common.some(([url]) => url === path);
  // Whatever else shares the folder is none of this worker's business.
  if (!isPage && !isListed && path !== "yomeru.js" && !path.startsWith("assets/")) return;
  const found = isPage
    ? caches.match(PAGE, { cacheName: CACHE, ignoreVary: true })
    : cached(address);
  event.respondWith(found.catch(() => undefined).then((response) => response ?? fetch(request)));
});
