import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { App } from "../../app";

/** The theme to show: the chosen one, or else the device's. */
export function useTheme(app: App, root: RefObject<HTMLElement | null>): "light" | "dark" {
  const [device] = useState(() => matchMedia("(prefers-color-scheme: dark)"));
  const [prefersDark, setPrefersDark] = useState(device.matches);
  useLayoutEffect(() => {
    device.onchange = () => setPrefersDark(device.matches);
    return () => void (device.onchange = null);
  }, []);

  const chosen = app.theme.value;
  const theme = chosen !== "auto" ? chosen : prefersDark ? "dark" : "light";
  useLayoutEffect(() => {
    if (!app.options.ownsPage) return;
    // The scroll bar, and what shows when the page is pulled past its end, belong to the document.
    const { style } = root.current!.ownerDocument.documentElement;
    style.colorScheme = theme;
    style.background = getComputedStyle(root.current!).backgroundColor;
  }, [theme]);
  return theme;
}
