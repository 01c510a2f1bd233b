import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../../app";
import { createStyles } from "../../app/styles";

const ONLY_THE_COPY = `@media print {
  body > :not([data-yomeru-print]) { display: none !important }
  html, body { background: none !important; color-scheme: light !important }
}
@media screen { [data-yomeru-print] { display: none } }`;

/**
 * Prints one element and nothing else. The app may be deep inside a host's page, so a copy stands
 * in for the whole page while it prints. A host's own Print command is left alone.
 */
export function usePrinting(css: string) {
  const { ownsPage } = useApp().options;
  const sheet = useRef<HTMLElement>(null);
  const isAsked = useRef(false);

  useLayoutEffect(() => {
    let styles: ReturnType<typeof createStyles> | undefined;
    const holder = document.createElement("div");
    holder.dataset.yomeruPrint = "";
    const inside = holder.attachShadow({ mode: "open" });
    createStyles(inside).add(css);
    function prepare() {
      if (!ownsPage && !isAsked.current) return;
      inside.replaceChildren(sheet.current!.cloneNode(true));
      document.body.append(holder);
      (styles ??= createStyles(holder)).add(ONLY_THE_COPY);
    }
    function tidy() {
      isAsked.current = false;
      holder.remove();
      styles?.removeAll();
      styles = undefined;
    }
    const listening = new AbortController();
    addEventListener("beforeprint", prepare, listening);
    addEventListener("afterprint", tidy, listening);
    return () => (listening.abort(), tidy());
  }, []);

  function print() {
    isAsked.current = true;
    window.print();
  }
  return { sheet, print };
}
