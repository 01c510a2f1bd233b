/** Plain text: one paragraph to a line, or lines wrapped at a fixed width. */

import { type Block, type Contents, isChapterLine, oneLine } from "./blocks";
import { decodeText } from "./decode";
import { checkTextLength } from "./limits";

/** Mail and old books wrap between these widths. Longer lines are whole paragraphs. */
const WRAP_WIDTHS = { least: 40, most: 132 };

export const endsSentence = (text: string) => /[.!?…:]["'”’)\]]*$/.test(text.slice(-6));
export const startsLowerCase = (text: string) => /^\p{Ll}/u.test(text);
export const startsListItem = (text: string) => /^(?:[•◦▪‣*\uF0B7–-]|\d{1,3}[.)]) /.test(text);
export const firstWordLength = (text: string) => text.search(/ |$/);

export async function read(bytes: Uint8Array): Promise<Contents> {
  return { blocks: textToBlocks(await decodeText(bytes)) };
}

export function textToBlocks(text: string): Block[] {
  checkTextLength(text.length);
  const rawLines = text.split(/\r\n?|[\n\f\v\u2028\u2029]/);
  const lines = rawLines.map(oneLine);
  const width = wrapWidth(lines);
  const indentOf = (index: number) => rawLines[index]!.search(/\S/);

  const paragraphs: string[][] = [];
  lines.forEach((line, index) => {
    if (!line) return;
    const before = lines[index - 1];
    const continues =
      before && indentOf(index) <= indentOf(index - 1) && wasWrapped(before, line, width);
    if (continues) paragraphs.at(-1)!.push(line);
    else paragraphs.push([line]);
  });
  return paragraphs.map((parts) => ({ kind: "paragraph", text: parts.join(" ") }));
}

/** The width at which lines were wrapped, if most long lines stop in mid-sentence. */
function wrapWidth(lines: string[]): number | undefined {
  const long = lines.filter((line, index) => line.length >= WRAP_WIDTHS.least && lines[index + 1]);
  if (2 * long.filter(endsSentence).length >= long.length) return undefined;
  const width = Uint32Array.from(long, (line) => line.length).sort()[
    Math.floor(long.length * 0.9)
  ]!;
  return width <= WRAP_WIDTHS.most ? width : undefined;
}

function wasWrapped(line: string, next: string, width: number | undefined): boolean {
  if (width === undefined || startsListItem(next) || isChapterLine(next)) return false;
  const filled = (line.length + 1 + firstWordLength(next)) / width;
  return filled > (endsSentence(line) ? 0.95 : startsLowerCase(next) ? 0.5 : 0.8);
}
