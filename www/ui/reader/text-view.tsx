import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useApp } from "../../app";
import type { Analysis } from "../../lib/api";
import { reader } from "../../messages/reader";
import { offsetAtTop, scrollerOf, scrollToOffset, tokenAtPoint } from "./geometry";
import { highlightOf, tokenAt, type Marks } from "./highlights";
import { firstAtLeast } from "./layout";
import { Part } from "./part";
import { WordPopover } from "./word-popover";

/** Up to this length the whole text is drawn, so that the browser can search and print it. */
const DRAW_WHOLE_CHARACTERS = 24_000;
/** About a screen of text on each side of a place that is jumped to. */
const JUMP_MARGIN_CHARACTERS = 2000;
const SCROLL_REST_MS = 150;
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** The next span from `index` in the direction of `step`: any span, or with `marks` a hard one. */
function nextSpan(
  { spans, words }: Analysis,
  index: number,
  step: number,
  marks?: Marks,
): number | undefined {
  const wanted = words.map((word) => !marks || highlightOf(word, marks));
  for (let next = index + step; next >= 0 && next < spans.word.length; next += step) {
    if (wanted[spans.word[next]!]) return next;
  }
  return undefined;
}

/** The text with its highlights. It is made anew for each text. */
export function TextView() {
  const app = useApp();
  const { text, chapters } = app.reading.value;
  const analysis = app.analyzed.value?.text === text ? app.analyzed.value.analysis : undefined;
  const marks = app.profile.table("marks");
  const view = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState<{ index: number; card?: boolean }>();
  const token = analysis && cursor && tokenAt(analysis, cursor.index);
  const currentWord = () => view.current!.querySelector<HTMLElement>(".current");

  const request = app.jump.value;
  const [jump, setJump] = useState(request ?? { offset: app.position.peek() });
  useLayoutEffect(() => {
    if (!request) return;
    setJump(request);
    setCursor(undefined);
    app.jump.value = undefined;
  }, [request]);
  useLayoutEffect(() => scrollToOffset(view.current!, jump.offset), [jump]);

  // A layout effect, whose clean-up runs before the view is gone.
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const listening = new AbortController();
    const onScroll = () => {
      clearTimeout(timer);
      timer = setTimeout(
        () => listening.signal.aborted || app.reachPosition(offsetAtTop(view.current!)),
        SCROLL_REST_MS,
      );
    };
    (scrollerOf(view.current!) ?? window).addEventListener("scroll", onScroll, listening);
    return () => listening.abort();
  }, []);

  useLayoutEffect(() => {
    if (cursor && !cursor.card) currentWord()?.focus();
  }, [cursor]);

  function onClick({ target, clientX, clientY }: MouseEvent) {
    const word = (target as Element).closest<HTMLElement>("[data-span]");
    const paragraph = (target as Element).closest<HTMLElement>("[data-start]");
    if (!analysis || getSelection()?.toString()) return;
    const index = word
      ? Number(word.dataset.span)
      : paragraph && tokenAtPoint(analysis, paragraph, clientX, clientY)?.index;
    setCursor(typeof index === "number" ? { index, card: true } : undefined);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (!analysis || event.ctrlKey || event.metaKey || event.altKey) return;
    // A screen reader can put the focus on a word without moving the cursor.
    const focused = (event.target as HTMLElement).dataset.span;
    const index = focused === undefined ? undefined : Number(focused);
    const step = ARROWS[event.key];
    const key = event.key.toLowerCase();
    if (step) {
      const from =
        index ?? firstAtLeast(analysis.spans.start, offsetAtTop(view.current!)) - Number(step > 0);
      const next = nextSpan(analysis, from, step, event.shiftKey ? undefined : marks);
      if (next !== undefined) setCursor({ index: next });
    } else if (index === undefined) return;
    else if (key === "enter" || key === " ") setCursor({ index, card: true });
    else if (key === "k" || key === "u") {
      setCursor({ index });
      void app.mark(tokenAt(analysis, index).word.headword, key === "k");
    } else return;
    event.preventDefault();
  }

  const whole = { start: 0, end: text.length };
  const aroundJump = {
    start: jump.offset - JUMP_MARGIN_CHARACTERS,
    end: jump.offset + JUMP_MARGIN_CHARACTERS,
  };
  const pinned =
    text.length <= DRAW_WHOLE_CHARACTERS ? [whole] : token ? [aroundJump, token] : [aroundJump];
  return (
    <div class={cursor?.card ? "text-frame with-card" : "text-frame"}>
      <div
        ref={view}
        class={app.profile.setting("glosses") ? "prose text glossed" : "prose text"}
        role="group"
        aria-label={reader.textLabel}
        aria-description={reader.keys}
        tabIndex={0}
        translate={false}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        <Part
          stretch={whole}
          pinned={pinned}
          drawing={{ text, chapters, analysis, marks, cursor: cursor?.index }}
        />
      </div>
      <p class="key-help note small" aria-hidden="true">
        {reader.keys}
      </p>
      {token && cursor.card && (
        <WordPopover
          key={token.index}
          card={{ text, start: token.start, end: token.end, word: token.word }}
          anchor={currentWord}
          onClose={(refocus) => setCursor(refocus ? { index: token.index } : undefined)}
        />
      )}
    </div>
  );
}
