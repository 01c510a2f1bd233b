/** Gathers the pieces of text on a page into lines, in the order that the file draws them. */

import { oneLine } from "../blocks";

export interface Piece {
  str: string;
  width: number;
  transform: number[];
}

/** Measured in points along the direction of the writing. `y` grows down the page. */
export interface Line {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
}

/** The key with the greatest total weight. */
export function commonest<T>(items: T[], key: (item: T) => number, weight: (item: T) => number) {
  const totals = new Map<number, number>();
  let best = { key: 0, total: 0 };
  for (const item of items) {
    const total = (totals.get(key(item)) ?? 0) + weight(item);
    totals.set(key(item), total);
    if (total > best.total) best = { key: key(item), total };
  }
  return best.key;
}

const degreesOf = ({ transform: [a = 1, b = 0] }: Piece) =>
  (Math.round((Math.atan2(b, a) * 180) / Math.PI) + 360) % 360;

export function linesOf(pieces: Piece[]): Line[] {
  // Text at another angle is a watermark or a stamp in the margin.
  const degrees = commonest(pieces, degreesOf, (piece) => piece.str.length);
  const isUpright = (piece: Piece) =>
    Math.cos(((degreesOf(piece) - degrees) * Math.PI) / 180) > 0.98;
  const lines: Line[] = [];
  let isSpaced = false;
  for (const piece of pieces.filter(isUpright)) {
    if (piece.str.trim() === "") {
      isSpaced ||= piece.str !== "";
      continue;
    }
    const next = measure(piece, (degrees * Math.PI) / 180);
    const line = lines.at(-1);
    if (line && isOnLine(line, next)) extend(line, next, isSpaced);
    else lines.push(next);
    isSpaced = false;
  }
  return lines.map((line) => ({ ...line, text: oneLine(line.text) }));
}

function measure({ str, width, transform }: Piece, angle: number): Line {
  const [, , c = 0, d = 0, x = 0, y = 0] = transform;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const left = x * cos + y * sin;
  return { text: str, left, right: left + width, y: x * sin - y * cos, size: Math.hypot(c, d) };
}

const isDropCap = (line: Line, next: Line) =>
  line.size > 1.8 * next.size && /^["“‘]?\p{Lu}$/u.test(line.text);

function isOnLine(line: Line, next: Line): boolean {
  const size = Math.max(line.size, next.size);
  return Math.abs(next.y - line.y) < (isDropCap(line, next) ? 1 : 0.6) * size;
}

function extend(line: Line, next: Line, isSpaced: boolean) {
  const isRaised = next.size < 0.85 * line.size && next.y < line.y - 0.1 * line.size;
  const isNoteMark = isRaised && /^[\d,*†‡]+$/.test(next.text);
  const gap = Math.abs(next.left - line.right);
  const space = !isDropCap(line, next) && (isSpaced || gap > 0.2 * next.size) ? " " : "";
  if (next.text.length > line.text.length) [line.y, line.size] = [next.y, next.size];
  if (!isNoteMark) line.text += space + next.text;
  line.right = Math.max(line.right, next.right);
}

export const bodySizeOf = (lines: Line[]) =>
  commonest(
    lines,
    (line) => Math.round(line.size * 2) / 2,
    (line) => line.text.length,
  );

export const isLarge = (line: Line, bodySize: number) => line.size > 1.12 * bodySize;
