// Cuts a text into pieces to draw. Offsets are UTF-16, and no function looks at more text than it must.

export interface Stretch {
  start: number;
  end: number;
}

export interface Paragraph extends Stretch {
  /** Whether its line breaks are the writer's, as in a poem, and not from wrapping. */
  keepsLines: boolean;
}

/** The most that is drawn at once. Larger makes scrolling stutter; smaller cuts more paragraphs. */
export const PASSAGE_CHARACTERS = 5000;
const BRANCHES = 12;
const CUT_SEARCH = 1200;
/** Best first: a blank line, a line that ends a sentence, a sentence, a word. */
const BREAKS = [/\n\s*\n/g, /[.!?]["'”’]?\r?\n/g, /[.!?]["'”’]?\s+/g, /\s+/g];

/** The best place to cut at or soon after `offset`. */
export function cutNear(text: string, offset: number): number {
  if (offset <= 0) return 0;
  if (offset >= text.length) return text.length;
  const ahead = text.slice(offset, offset + CUT_SEARCH);
  for (const pattern of BREAKS) {
    const [found] = ahead.matchAll(pattern);
    if (found) return offset + found.index + found[0].length;
  }
  return /^[\udc00-\udfff]/.test(ahead) ? offset + 1 : offset;
}

/** Splits a stretch that is longer than a passage into a few that follow one another. */
export function split(text: string, { start, end }: Stretch): Stretch[] {
  const count = Math.min(BRANCHES, Math.ceil((end - start) / (PASSAGE_CHARACTERS - CUT_SEARCH)));
  const cuts = Array.from({ length: count }, (_, index) =>
    index ? cutNear(text, start + Math.floor(((end - start) * index) / count)) : start,
  );
  return cuts.map((cut, index) => ({ start: cut, end: cuts[index + 1] ?? end }));
}

/**
 * People paste paragraphs with blank lines between them, or one to a line, or wrapped at a fixed
 * width as in e-mail and PDF. This tells those apart, one block between blank lines at a time.
 */
export function paragraphsOf(text: string, { start, end }: Stretch): Paragraph[] {
  const pieces = (source: string, from: number, pattern: RegExp) =>
    [...source.matchAll(pattern)].map(({ 0: body, index }) => ({
      body,
      start: from + index,
      end: from + index + body.length,
    }));

  return pieces(text.slice(start, end), start, /\S.*(?:(?:\r\n|\r|\n)[^\S\r\n]*\S.*)*/g).flatMap(
    (block) => {
      const lines = pieces(block.body, block.start, /\S.*/g);
      const isWrapped = lines.some(
        ({ body }, index) => body.length > 45 && /^\p{Ll}/u.test(lines[index + 1]?.body ?? ""),
      );
      const hasLongLine = lines.some(({ body }) => body.length > 130);
      return (hasLongLine ? lines : [block]).map(({ start, end }) => ({
        start,
        end,
        keepsLines: !isWrapped,
      }));
    },
  );
}

/** The index of the first entry that is at least `value`, in a sorted array. */
export function firstAtLeast(sorted: ArrayLike<number>, value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle]! < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
