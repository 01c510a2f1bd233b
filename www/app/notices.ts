import { signal } from "@preact/signals";
import { messageOf } from "../lib/errors";

export interface Notice {
  message: string;
  kind?: "info" | "error";
  undo?: () => unknown;
}

/** Long enough for a slow reader. Errors, and notices with an undo, stay until closed or replaced. */
const SHOW_MS = 8000;
const MAX_ERRORS = 5;

/** What was thrown, as a sentence. The library's messages start in lower case. */
export const sentenceOf = (thrown: unknown): string =>
  messageOf(thrown)
    .replace(/^./, (first) => first.toUpperCase())
    .replace(/[\p{L}\d)]$/u, "$&.");

export function createNotices() {
  const notices = signal<readonly Notice[]>([]);
  const dismiss = (notice: Notice) =>
    void (notices.value = notices.peek().filter((other) => other !== notice));

  /** Shows a short message. It replaces the last one, unless that was an error. */
  function notify(message: string, details: Omit<Notice, "message"> = {}): void {
    const notice = { message, ...details };
    const errors = notices
      .peek()
      .filter((other) => other.kind === "error" && other.message !== message);
    notices.value = [...errors.slice(-MAX_ERRORS), notice];
    if (!notice.undo && notice.kind !== "error") setTimeout(dismiss, SHOW_MS, notice);
  }

  const fail = (error: unknown) => notify(sentenceOf(error), { kind: "error" });

  /** Undoes what a notice reports; by default, the latest notice that can be undone. */
  function undo(notice = notices.peek().find((shown) => shown.undo)): void {
    if (!notice) return;
    dismiss(notice);
    Promise.resolve(notice.undo?.()).catch(fail);
  }

  return { notices, notify, dismiss, fail, undo };
}
