import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { scrollBy, scrollerOf, viewTopOf } from "./geometry";
import { PASSAGE_CHARACTERS, split, type Stretch } from "./layout";
import { Passage, type Drawing } from "./passage";

/** How far beyond the screen text is drawn. Less shows gaps in a fast scroll; more costs time. */
const DRAW_MARGIN = "1200px";

interface Props {
  stretch: Stretch;
  drawing: Drawing;
  /** Stretches that are drawn wherever they are, so that they can be scrolled to or keep the focus. */
  pinned: Stretch[];
}

/**
 * A stretch of the text, drawn only while it is near the screen and otherwise an empty box of its
 * height. Long stretches are a tree of shorter ones, so a book of any size has a few dozen boxes.
 */
export function Part({ stretch, drawing, pinned }: Props) {
  const { start, end } = stretch;
  const box = useRef<HTMLDivElement>(null);
  const [near, setNear] = useState(false);
  const drawn = near || pinned.some((pin) => pin.start < end && pin.end > start);
  const drawnHeight = useRef(0);
  const before =
    box.current && drawn !== !box.current.dataset.start
      ? box.current.getBoundingClientRect()
      : undefined;
  if (before && !drawn) drawnHeight.current = before.height;

  useLayoutEffect(() => {
    const root = scrollerOf(box.current!) ?? box.current!.ownerDocument;
    const observer = new IntersectionObserver(
      (entries) => setNear(entries.at(-1)!.isIntersecting),
      { root, rootMargin: DRAW_MARGIN },
    );
    observer.observe(box.current!);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    // Where the browser does not do it, hold the text still when a box above it changes height.
    if (
      !before ||
      CSS.supports("overflow-anchor", "auto") ||
      before.bottom > viewTopOf(box.current!)
    )
      return;
    scrollBy(box.current!, box.current!.getBoundingClientRect().height - before.height);
  }, [drawn]);

  const parts = useMemo(
    () => (drawn && end - start > PASSAGE_CHARACTERS ? split(drawing.text, stretch) : undefined),
    [drawn],
  );
  if (!drawn) {
    const height = drawnHeight.current
      ? `${drawnHeight.current}px`
      : `calc(var(--character-height) * ${end - start})`;
    return <div ref={box} class="gap" data-start={start} data-end={end} style={{ height }} />;
  }
  return (
    <div ref={box}>
      {parts?.map((part) => <Part stretch={part} drawing={drawing} pinned={pinned} />) ?? (
        <Passage stretch={stretch} drawing={drawing} />
      )}
    </div>
  );
}
