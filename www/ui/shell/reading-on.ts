import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import type { App } from "../../app";

/** A smaller move back is a slip of the finger, and a larger one is a jump to a new place. */
const MIN_BACK_PIXELS = 12;
const MAX_BACK_PIXELS = 700;

/**
 * Sets `data-reading-on` while the learner scrolls down, which moves the menu out of the way.
 * Scrolling back a little returns it, so that nobody has to leave their place in a book to reach it.
 */
export function useReadingOn(app: App, root: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const element = root.current!;
    const scroller = app.options.ownsPage ? window : element;
    let furthest = 0;
    const onScroll = () => {
      const top = app.options.ownsPage ? scrollY : element.scrollTop;
      const back = furthest - top;
      if (back >= 0 && back < MIN_BACK_PIXELS) return;
      furthest = top;
      element.toggleAttribute("data-reading-on", top > 0 && (back < 0 || back > MAX_BACK_PIXELS));
    };
    scroller.addEventListener("scroll", onScroll);
    return () => scroller.removeEventListener("scroll", onScroll);
  }, []);
}
