import { effect } from "@preact/signals";
import type { App } from "../../app";
import { hosts } from "../../messages/hosts";
import type { Site } from "../assets/registry";
import { dictionaryLanguage } from "../dictionary-language";
import type { KeepRequest } from "./release";

declare const yomeruSite: Site;

const NUDGE_MS = 3000;

const savesData = () =>
  (navigator as { connection?: { saveData?: boolean } }).connection?.saveData &&
  !matchMedia("(display-mode: standalone)").matches;

/** Keeps the site and the learner's dictionary for offline use. `data-offline` says when it has. */
export async function keepOffline(app: App, root: HTMLElement): Promise<void> {
  // There is no service worker on plain HTTP, or in some private windows.
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!workers || (savesData() && !workers.controller)) return;
  const script = new URL("../service-worker.js", yomeruSite.folder);
  let registration: ServiceWorkerRegistration | undefined;
  let toldOfUpdate = false;

  const wanted = (): KeepRequest => ({
    release: yomeruSite.contents,
    language: dictionaryLanguage(app.l1.value),
  });

  function keep(): void {
    const request = wanted();
    if (!registration && !workers!.controller) return;
    root.dataset.offline = "loading";
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<{ release: string; isKept: boolean }>) => {
      if (request.language !== dictionaryLanguage(app.l1.peek())) return;
      root.dataset.offline = data.isKept ? "ready" : "failed";
      // A notice would take the place of one that still offers an undo.
      if (data.release === request.release || toldOfUpdate || app.notices.peek().length) return;
      toldOfUpdate = true;
      app.notify(hosts.updated);
    };
    // Until it is ready, the controller can be the worker of another site in a folder above.
    if (workers!.controller?.scriptURL === script.href) {
      workers!.controller.postMessage(request, [port2]);
    } else {
      // The tab may be closed before the first download ends, and the dictionary must still follow.
      registration?.installing?.postMessage(request);
    }
  }

  /** Registering again looks for an update, and repeats a first download that was cut short. */
  async function register(): Promise<void> {
    try {
      registration = await workers!.register(script);
      registration.installing?.addEventListener("statechange", ({ target }) => {
        const hasFailed = (target as ServiceWorker).state === "redundant" && !registration!.active;
        if (hasFailed) root.dataset.offline = "failed";
      });
      if (registration.active) registration.update().catch(() => {});
    } catch {
      if (!workers!.controller) return void (root.dataset.offline = "failed");
    }
    keep();
  }

  await register();
  effect(keep);
  workers.addEventListener("controllerchange", keep);
  addEventListener("online", register);
  // Chromium can leave an update waiting if the old worker was busy. Any message makes it ask again.
  setInterval(() => registration?.waiting?.postMessage(wanted()), NUDGE_MS);
}
