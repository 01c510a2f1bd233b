import { useLayoutEffect, useRef } from "preact/hooks";
import { lazy, useApp } from "../../app";
import type { TextWord } from "../../lib/api";
import { formatChance } from "../../lib/format";
import { reader } from "../../messages/reader";
import { CloseButton } from "../kit/close-button";
import { placeCard, revealCard } from "./geometry";

/** A word in its place: `start` and `end` are offsets into `text`, which can be a whole book. */
export interface CardProps {
  text: string;
  start: number;
  end: number;
  word: TextWord;
}

const Meanings = lazy(() => import("../card"));
const SaveWord = lazy(() => import("../study/save-word"));

interface Props {
  card: CardProps;
  anchor: () => HTMLElement | null;
  onClose: (refocus: boolean) => void;
}

/** The card under a chosen word: what is known about it, and the buttons that mark it. */
export function WordPopover({ card, anchor, onClose }: Props) {
  const app = useApp();
  const popover = useRef<HTMLDivElement>(null);
  const { headword, band, known, kind } = card.word;
  const mark = app.profile.table("marks").get(headword);

  useLayoutEffect(() => {
    const element = popover.current!;
    const frame = element.parentElement!;
    placeCard(element, anchor());
    element.focus({ preventScroll: true });
    // The card grows as meanings arrive, and the word moves when text above it is drawn.
    const observer = new ResizeObserver((entries) => {
      placeCard(element, anchor());
      if (entries.some(({ target }) => target === element)) revealCard(element, anchor());
    });
    observer.observe(element);
    observer.observe(frame);
    const listening = new AbortController();
    const closeIfOutside = (event: Event) => event.composedPath().includes(frame) || onClose(false);
    for (const type of ["pointerdown", "focusin"])
      frame.closest(".yomeru")!.addEventListener(type, closeIfOutside, listening);
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, []);

  function choose(choice: boolean) {
    void app.mark(headword, mark?.known === choice ? undefined : choice);
    onClose(true);
  }

  const standing = mark ? reader.markedByYou : reader.chance(formatChance(known));
  return (
    <div
      ref={popover}
      class="popover stack tight"
      role="dialog"
      aria-label={headword}
      tabIndex={-1}
      onKeyDown={({ key }) => key === "Escape" && onClose(true)}
    >
      <div class="row spread">
        <h2 translate={false}>{headword}</h2>
        <CloseButton onClick={() => onClose(true)} />
      </div>
      <p class="muted small">
        {kind === "damaged"
          ? reader.damagedHelp
          : kind === "free" && !mark
            ? reader.free
            : `${reader.band(band)} · ${standing}`}
      </p>
      <div class="row popover-marks">
        {[true, false].map((choice) => (
          <button
            class="button"
            aria-pressed={mark?.known === choice}
            onClick={() => choose(choice)}
          >
            {choice ? reader.know : reader.dontKnow}
          </button>
        ))}
      </div>
      {kind !== "damaged" && (
        <>
          <Meanings {...card} />
          <SaveWord {...card} />
        </>
      )}
    </div>
  );
}
