// Between places on the screen and offsets in the text.

import type { Analysis } from "../../lib/api";
import { tokensIn, type Token } from "./highlights";
import type { Stretch } from "./layout";

/** Pixels between the top of the view and the line that counts as being read. */
const READING_LINE = 24;
/** A finger is less exact than a mouse. */
const TOUCH_SLACK = 3;

/** The element that scrolls the app, or null if the page does. */
export const scrollerOf = (element: Element) => element.closest<HTMLElement>(".yomeru.in-box");

export const viewTopOf = (element: Element): number =>
  scrollerOf(element)?.getBoundingClientRect().top ?? 0;

export const scrollBy = (element: Element, pixels: number): void =>
  (scrollerOf(element) ?? window).scrollBy(0, pixels);

const stretchOf = ({ dataset }: HTMLElement): Stretch => ({
  start: Number(dataset.start),
  end: Number(dataset.end),
});

/** The paragraphs that are drawn, and the gaps that stand in for the rest. */
const blocksIn = (view: HTMLElement) => [...view.querySelectorAll<HTMLElement>("[data-start]")];

export function offsetAtTop(view: HTMLElement): number {
  const line = viewTopOf(view) + READING_LINE;
  for (const block of blocksIn(view)) {
    const { top, bottom, height } = block.getBoundingClientRect();
    // Scrolling rounds to a pixel, which can leave a sliver of the block before.
    if (bottom <= line + 1) continue;
    const { start, end } = stretchOf(block);
    return start + Math.round(((end - start) * Math.max(0, line - top)) / height);
  }
  return 0;
}

/** The inverse of `offsetAtTop`. Offset 0 is the top of the app. */
export function scrollToOffset(view: HTMLElement, offset: number): void {
  const blocks = blocksIn(view);
  const block = blocks.find((candidate) => stretchOf(candidate).end > offset) ?? blocks.at(-1);
  if (!block || !offset) return (scrollerOf(view) ?? window).scrollTo(0, 0);
  const { start, end } = stretchOf(block);
  const { top, height } = block.getBoundingClientRect();
  scrollBy(
    view,
    top + (height * Math.max(0, offset - start)) / (end - start) - viewTopOf(view) - READING_LINE,
  );
}

/**
 * The word under the pointer. Easy words have no element of their own, and not every browser can
 * give the caret at a point in a shadow root, so this measures the words of one paragraph.
 */
export function tokenAtPoint(
  analysis: Analysis,
  paragraph: HTMLElement,
  x: number,
  y: number,
): Token | undefined {
  const range = new Range();
  const holdsPoint = ({ left, right, top, bottom }: DOMRect) =>
    x >= left - TOUCH_SLACK &&
    x <= right + TOUCH_SLACK &&
    y >= top - TOUCH_SLACK &&
    y <= bottom + TOUCH_SLACK;
  let { start } = stretchOf(paragraph);
  for (const node of paragraph.childNodes) {
    if (node instanceof HTMLElement) start += Number(node.dataset.length);
    if (!(node instanceof Text)) continue;
    for (const token of tokensIn(analysis, { start, end: start + node.length })) {
      range.setStart(node, token.start - start);
      range.setEnd(node, token.end - start);
      if ([...range.getClientRects()].some(holdsPoint)) return token;
    }
    start += node.length;
  }
  return undefined;
}

/** On a narrow screen the style sheet makes the card a sheet at the foot of the view. */
const isSheet = (card: HTMLElement) => getComputedStyle(card).position === "sticky";

/** Centres the card under its word, within the text's width. A sheet takes the app's whole width. */
export function placeCard(card: HTMLElement, word: HTMLElement | null): void {
  if (!word) return;
  const frame = card.parentElement!.getBoundingClientRect();
  const { left, width, bottom } = word.getBoundingClientRect();
  const centred = left + width / 2 - card.offsetWidth / 2 - frame.left;
  const app = card.closest(".yomeru")!;
  const pixels = {
    "--left": Math.max(0, Math.min(centred, frame.width - card.offsetWidth)),
    "--top": bottom - frame.top,
    "--app-left": app.getBoundingClientRect().left - frame.left,
    "--app-width": app.clientWidth,
  };
  for (const [name, value] of Object.entries(pixels)) card.style.setProperty(name, `${value}px`);
}

/** Scrolls no further than it must to show both the card and its word. */
export function revealCard(card: HTMLElement, word: HTMLElement | null): void {
  if (!isSheet(card)) return card.scrollIntoView({ block: "nearest" });
  // A sheet cannot rise above the start of the text, so it may not yet be where it will come to rest.
  const foot = scrollerOf(card)?.getBoundingClientRect().bottom ?? innerHeight;
  const top = Math.min(card.getBoundingClientRect().top, foot - card.offsetHeight);
  const covered = (word?.getBoundingClientRect().bottom ?? 0) - top;
  scrollBy(card, Math.max(0, covered + READING_LINE));
  card.scrollIntoView({ block: "nearest" });
}
