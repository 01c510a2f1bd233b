import { signal } from "@preact/signals";
import { messageOf } from "../lib/errors";
import { shell } from "../messages/shell";

export interface Notice {
  message: string;
  kind?: "info" | "error";
  undo?: () => unknown;
}

/** Long enough for a slow reader. Errors stay until they are closed. */
const SHOW_MS = 8000;
const SHOW_UNDO_MS = 20_000;
const MAX_ERRORS = 5;
const MAX_UNDO_STEPS = 30;

/** What was thrown, as a sentence. The library's messages start in lower case. */
export const sentenceOf = (thrown: unknown): string =>
  messageOf(thrown)
    .replace(/^./, (first) => first.toUpperCase())
    .replace(/[\p{L}\d)]$/u, "$&.");

export function createNotices() {
  const notices = signal<readonly Notice[]>([]);
  /** Oldest first. The undo key goes on through these after their notices have gone. */
  let undoable: Notice[] = [];

  const dismiss = (notice: Notice) =>
    void (notices.value = notices.peek().filter((other) => other !== notice));

  /** Shows a short message. It replaces the last one, unless that was an error. */
  function notify(message: string, details: Omit<Notice, "message"> = {}): void {
    const notice = { message, ...details };
    const errors = notices
      .peek()
      .filter((other) => other.kind === "error" && other.message !== message);
    notices.value = [...errors.slice(-MAX_ERRORS), notice];
    if (notice.undo) undoable = [...undoable, notice].slice(-MAX_UNDO_STEPS);
    if (notice.kind !== "error") setTimeout(dismiss, notice.undo ? SHOW_UNDO_MS : SHOW_MS, notice);
  }

  const fail = (error: unknown) => notify(sentenceOf(error), { kind: "error" });

  /** Undoes what a notice reported; by default, the latest thing that can be undone. */
  function undo(notice = undoable.at(-1)): void {
    if (!notice) return;
    undoable = undoable.filter((other) => other !== notice);
    dismiss(notice);
    notify(shell.undone(notice.message));
    Promise.resolve(notice.undo?.()).catch(fail);
  }

  return { notices, notify, dismiss, fail, undo, forgetUndo: () => void (undoable = []) };
}
