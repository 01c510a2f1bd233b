import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { App } from "../../app";

/** Whether the event is aimed at something that takes typing. */
export const isTyping = (event: Event): boolean =>
  !!(event.composedPath()[0] as Element).closest?.("input, textarea, select");

/**
 * Takes a paste, dropped files, the undo key and Escape anywhere in the app. Says whether files are
 * being dragged over it.
 */
export function useGestures(app: App, root: RefObject<HTMLElement | null>): boolean {
  const [dropping, setDropping] = useState(false);
  useEffect(() => {
    const target = (
      app.options.ownsPage ? root.current!.ownerDocument : root.current
    ) as HTMLElement;
    const listening = new AbortController();
    const on = <K extends keyof HTMLElementEventMap>(
      type: K,
      listener: (event: HTMLElementEventMap[K]) => void,
    ) =>
      target.addEventListener(
        type,
        (event) => event.defaultPrevented || listener(event),
        listening,
      );
    const openFiles = (files: File[]) =>
      import("../shelf/open-files").then((opener) => opener.default(app, files)).catch(app.fail);

    on("paste", (event) => {
      const text = event.clipboardData?.getData("text/plain");
      if (text && app.screen.peek() === "read" && !isTyping(event))
        void app.openText({ title: "", text });
    });
    on("keydown", (event) => {
      if ((event.ctrlKey || event.metaKey) && event.key === "z" && !isTyping(event)) app.undo();
      const isInDialog = (event.composedPath()[0] as Element).closest?.("dialog, [role=dialog]");
      if (event.key === "Escape" && !isInDialog) app.notices.peek().forEach(app.dismiss);
    });
    on("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDropping(true);
    });
    on("dragleave", () => setDropping(false));
    on("drop", (event) => {
      setDropping(false);
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      void openFiles([...event.dataTransfer.files]);
    });
    return () => listening.abort();
  }, []);
  return dropping;
}
