/** Adds style sheets to the root that holds the app, each once. A strict CSP allows constructed sheets. */
export function createStyles(root: HTMLElement | ShadowRoot) {
  const found = root.getRootNode();
  const host = found instanceof ShadowRoot ? found : root.ownerDocument;
  const sheets = new Map<string, CSSStyleSheet>();
  return {
    add(css: string): void {
      if (sheets.has(css)) return;
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
      sheets.set(css, sheet);
      host.adoptedStyleSheets = [...host.adoptedStyleSheets, sheet];
    },
    removeAll(): void {
      const own = new Set(sheets.values());
      host.adoptedStyleSheets = host.adoptedStyleSheets.filter((sheet) => !own.has(sheet));
    },
  };
}
