/** Finds the lines at the top and bottom of pages that repeat, or that count the pages. */

import { isChapterLine } from "../blocks";
import { bodySizeOf, isLarge, type Line } from "./lines";

/** How many lines at each end of a page may be a running head or foot. */
const EDGE_LINES = 3;
/** Body text also repeats now and then, but never in most of the lines at one height. */
const REPEATED_SHARE = 0.6;
const PAGE_NUMBER = /^[-–— ]*(?:page )?(?:\d{1,4}|[ivx]{1,6})(?: ?(?:of|\/) ?\d{1,4})?[-–— ]*$/i;

interface EdgeLine {
  line: Line;
  /** What it would share with the same line on another page. */
  keys: string[];
}

export function withoutRunningHeads(pages: Line[][]): Line[][] {
  const bodySize = bodySizeOf(pages.flat());
  const dropped = new Set<Line>();
  const byHeight = new Map<number, EdgeLine[]>();
  pages.forEach((lines, page) => {
    const sorted = lines.filter((line) => !isLarge(line, bodySize)).sort((a, b) => a.y - b.y);
    const [top, bottom] = [sorted[0], sorted.at(-1)];
    if (bottom && PAGE_NUMBER.test(bottom.text)) dropped.add(bottom);
    // A Roman number at the top is more often a chapter's.
    if (top && PAGE_NUMBER.test(top.text) && /\d/.test(top.text)) dropped.add(top);
    for (const line of new Set([...sorted.slice(0, EDGE_LINES), ...sorted.slice(-EDGE_LINES)])) {
      const height = Math.round(line.y / 2);
      if (!byHeight.has(height)) byHeight.set(height, []);
      byHeight.get(height)!.push({ line, keys: keysOf(line.text, page) });
    }
  });

  for (const edges of byHeight.values()) {
    const counts = new Map<string, number>();
    for (const key of edges.flatMap((edge) => edge.keys))
      counts.set(key, (counts.get(key) ?? 0) + 1);
    const repeated = edges.filter(({ keys }) => keys.some((key) => counts.get(key)! > 1));
    // Two lines that agree by chance are likely in a long book, and not in a handout.
    const isOften = repeated.length >= Math.min(4, pages.length / 2);
    if (!isOften || repeated.length < REPEATED_SHARE * edges.length) continue;
    for (const { line } of repeated) dropped.add(line);
  }
  return pages.map((lines) => lines.filter((line) => !dropped.has(line)));
}

/** The text itself, and how far a number at either end of it is from the page's place in the file. */
function keysOf(text: string, page: number): string[] {
  if (isChapterLine(text)) return [text];
  const ends = [/^(?:page )?(\d{1,4})(?: |$)/i, / (\d{1,4})(?: ?(?:of|\/) ?\d+)?$/];
  const numbers = ends.flatMap((end) => end.exec(text)?.[1] ?? []);
  return [text, ...new Set(numbers.map((number) => `\n${Number(number) - page}`))];
}
