import type { App } from "../../app";
import { hosts } from "../../messages/hosts";
import type { Store } from "../store";
import type { Course } from "./course";
import { type Progress, writeProgress } from "./progress";

const RETRY_MS = 15_000;

/** One student has one store for all of an LMS's activities, and each has its own address. */
export const unsentKey = (): string => `unsent:${location.pathname}`;

/** Sends progress to the course. What it refuses is kept on this computer, and tried again. */
export function createSender(app: App, course: Course, store: Store) {
  let latest: Progress | undefined;
  let failing = false;
  let retry: ReturnType<typeof setTimeout> | undefined;

  /** With no `progress`, sends the latest again. */
  function send(progress = latest): boolean {
    latest = progress;
    const suspendData = progress && writeProgress(progress);
    const sent = course.report({ suspendData, size: progress?.result?.size });
    if (suspendData && !course.isReadOnly) {
      store.write([["meta", unsentKey(), sent ? undefined : suspendData]]).catch(() => {});
    }

    clearTimeout(retry);
    if (!sent) retry = setTimeout(() => send(), RETRY_MS);
    if (!sent && !failing) warn();
    if (sent && failing) {
      const warning = app.notices.peek().find(({ message }) => message === hosts.lms.failed);
      if (warning) app.dismiss(warning);
      app.notify(hosts.lms.recovered);
    }
    failing = !sent;
    return sent;
  }

  const warn = () => app.notify(hosts.lms.failed, { kind: "error" });

  addEventListener("online", () => failing && send());
  addEventListener("pagehide", ({ persisted }) => {
    send();
    // The Back button can bring a persisted page back, with its session.
    if (!persisted) course.finish();
  });
  return { send, warn };
}
