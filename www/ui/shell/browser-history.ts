import { useLayoutEffect } from "preact/hooks";
import type { App } from "../../app";

/** Lets Back and reload work between screens. The URL is left alone, because it may carry an assignment. */
export function useBrowserHistory({ options, ready, screen, screens }: App): void {
  useLayoutEffect(() => {
    if (!options.ownsPage) return;
    // The reader restores its own place, which the browser cannot know in a text that is not all drawn.
    history.scrollRestoration = "manual";
    const listening = new AbortController();
    const remembered = () => screens.find((name) => name === history.state?.screen);
    const follow = () => (screen.value = remembered() ?? screen.peek());
    void ready.then(() => {
      if (listening.signal.aborted) return;
      follow();
      addEventListener("popstate", follow, listening);
      const stop = screen.subscribe((name) => {
        try {
          if (remembered() !== name)
            history[remembered() ? "pushState" : "replaceState"]({ screen: name }, "");
        } catch {
          // Some sandboxes refuse; the menu still works.
        }
      });
      listening.signal.onabort = stop;
    });
    return () => listening.abort();
  }, []);
}
