/** Rebuilds paragraphs and headings from where lines stand: a PDF does not record them. */

import { type Block, isChapterLine } from "../blocks";
import { endsSentence, firstWordLength, startsListItem, startsLowerCase } from "../text";
import { bodySizeOf, commonest, isLarge, type Line } from "./lines";

const MAX_HEADING_LENGTH = 200;
/** How many lines each way show where the edges of a column are. */
const NEIGHBOURS = 8;

export function toBlocks(pages: Line[][]): Block[] {
  const lines = pages.flat();
  const bodySize = bodySizeOf(lines);
  const leading = usualLeading(lines);
  const groups: Line[][] = [];
  lines.forEach((line, index) => {
    if (index > 0 && continues(lines, index, leading, bodySize)) groups.at(-1)!.push(line);
    else groups.push([line]);
  });

  const sizeOf = (line: Line) => Math.round(line.size);
  const large = lines.filter((line) => isLarge(line, bodySize));
  const headingSizes = [...new Set(large.map(sizeOf))].sort((a, b) => b - a);
  const words = new Set(lines.flatMap((line) => line.text.toLowerCase().split(/[^\p{L}-]+/u)));
  return groups.map((group) => {
    const text = joinLines(group, words);
    const first = group[0]!;
    if (!isLarge(first, bodySize) || text.length > MAX_HEADING_LENGTH) {
      return { kind: "paragraph", text };
    }
    return { kind: "heading", text, level: Math.min(6, headingSizes.indexOf(sizeOf(first)) + 1) };
  });
}

/** The usual step from one line of a paragraph to the next, in units of the letter size. */
function usualLeading(lines: Line[]): number {
  const steps = lines
    .slice(1)
    .map((line, index) => ({ line, step: (line.y - lines[index]!.y) / line.size }))
    .filter(({ step }) => step > 0.8 && step < 3);
  // A line that starts in lower case is surely inside a paragraph.
  const weight = ({ line }: { line: Line }) => (startsLowerCase(line.text) ? 10 : 1);
  return commonest(steps, ({ step }) => Math.round(step * 20) / 20, weight) || 1.2;
}

function continues(lines: Line[], index: number, leading: number, bodySize: number): boolean {
  const [before, line] = [lines[index - 1]!, lines[index]!];
  if (Math.abs(line.size - before.size) > 0.1 * line.size) return false;
  const step = (line.y - before.y) / line.size;
  const isNewColumn = step <= 0;
  const isSpaced = step > leading + 0.25;
  if (isLarge(line, bodySize)) return !isNewColumn && step < 1.6;
  if (startsListItem(line.text) || isChapterLine(line.text)) return false;

  const isFinished = endsSentence(before.text);
  const isShort = hadRoomFor(firstWordLength(line.text), lines, index - 1);
  if (!isFinished && startsLowerCase(line.text) && before.text.includes(" ")) {
    return !(isSpaced && isShort);
  }
  if (isSpaced || isShort) return false;
  const aligned = isNewColumn ? lines[index + 1] : before;
  const isIndented = aligned !== undefined && line.left > aligned.left + 0.7 * line.size;
  return !(isFinished && isIndented && !startsListItem(before.text));
}

/** Whether a word of so many letters would have fitted at the end of a line. */
function hadRoomFor(letters: number, lines: Line[], index: number): boolean {
  const line = lines[index]!;
  const column = lines
    .slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS + 1)
    .filter((other) => other.left < line.right && other.right > line.left);
  const [widest = 0, second = widest] = column.map((other) => other.right).sort((a, b) => b - a);
  // In mid-sentence, one line that sticks out, such as a title or a table, is not enough.
  const edge =
    endsSentence(line.text) || !startsLowerCase(lines[index + 1]!.text) ? widest : second;
  return edge - line.right > (letters + 2) * 0.6 * line.size;
}

/**
 * A hyphen at the end of a line is settled by how the document spells that word elsewhere.
 * Failing that it stays, with a space, and the word counter decides from its lexicon.
 */
function joinLines(lines: Line[], words: Set<string>): string {
  const parts = lines.map(({ text }, index) => {
    const next = lines[index + 1]?.text;
    if (next === undefined) return text;
    if (text.endsWith("\u00AD")) return text.slice(0, -1);
    if (/\S—$/.test(text.slice(-2))) return text;
    const head = /(\p{L}+)[-‐]$/u.exec(text.slice(-40))?.[1];
    const tail = /^\p{L}+/u.exec(next)?.[0];
    if (head && tail) {
      if (words.has(`${head}-${tail}`.toLowerCase())) return text;
      if (words.has(`${head}${tail}`.toLowerCase())) return text.slice(0, -1);
    }
    return `${text} `;
  });
  return parts.join("");
}
