// The page inside another site's iframe.
//
// Whoever writes the iframe can name any origin, so naming one proves nothing. Safety comes from
// storage instead: a frame never opens the profile of the site itself, and each named origin has a
// profile of its own. An origin can thus hear only what was done in a frame that named it.

import type { App, MountOptions } from "../app";
import { hosts } from "../messages/hosts";
import { type Emit, errorDetail, reportEvents } from "./events";
import { applySettings, type Settings } from "./settings";

/** One web origin, and so never `*` or `null`. */
function originOf(named: string | null): string | undefined {
  try {
    const { origin, protocol } = new URL(named ?? "");
    return /^https?:$/.test(protocol) && !/[*%]/.test(origin) ? origin : undefined;
  } catch {
    return undefined;
  }
}

export function openInFrame(
  show: (options: Partial<MountOptions>) => App,
  root: HTMLElement,
  parameters: URLSearchParams,
): App {
  const origin = originOf(parameters.get("origin"));
  const grows = parameters.get("height") === "auto";
  const app = show({ namespace: origin ? `frame:${origin}` : "frame", ownsPage: !grows });
  if (parameters.has("origin") && !origin) app.notify(hosts.badOrigin, { kind: "error" });
  if (grows) reportHeight(root, Number(parameters.get("max-height")), origin ?? "*");
  if (origin) talkTo(origin, app);
  return app;
}

function reportHeight(root: HTMLElement, limit: number, origin: string): void {
  if (limit > 0) root.style.setProperty("--yomeru-height", `${limit}px`);
  const post = () => {
    const height = Math.ceil(root.getBoundingClientRect().height);
    parent.postMessage({ type: "yomeru:height", height }, origin);
  };
  new ResizeObserver(post).observe(root);
  // The host's script may have come too late for the first report.
  addEventListener("message", ({ source, data }) => {
    if (source === parent && data?.type === "yomeru:measure") post();
  });
}

function talkTo(origin: string, app: App): void {
  const emit: Emit = (name, detail) =>
    parent.postMessage({ type: `yomeru:${name}`, ...detail }, origin);
  let updates = app.ready.then(() => {
    emit("ready", {});
    reportEvents(app, emit);
  });
  addEventListener("message", (event: MessageEvent<Settings & { type?: unknown }>) => {
    if (event.source !== parent || event.origin !== origin) return;
    if (event.data?.type !== "yomeru:set") return;
    updates = updates
      .then(() => applySettings(app, event.data))
      .catch((error) => emit("error", errorDetail(error)));
  });
}
