/** Finds the columns of a class list that could hold results. */

import type { Yomeru } from "../../lib/api";
import { columnKey } from "../../lib/table";
import { classFile as messages } from "../../messages/teacher";
import { BAND_COUNT } from "../../ui/test/typed";
import { ImportError } from "../error";
import { bandScoreIn, gradeIn, hasNoResult, isNumber, LEAST_SIZE } from "./cells";
import { findCode } from "./codes";
import { CODE_HEADING, type Headings, ID_HEADING, SIZE_HEADING } from "./headings";

/** How many cells of a column are tried as codes. */
const CODE_TRIES = 6;
/** Far more than a term's grades. Each column is read through and offered to the teacher. */
const MAX_COLUMNS = 1000;
/** Fewer columns numbered from 1 than this may well be weeks or exercises. */
const FEWEST_LEVELS = 8;

export interface Column {
  /** `bands` is 20 columns, from `index` on. */
  kind: "code" | "bands" | "size" | "grade";
  index: number;
  label: string;
  /** The full score, for a grade. */
  outOf: number;
  /** Whether the file itself says what the column holds. */
  isSure: boolean;
}

/** `possible` is Canvas's "Points Possible" row. */
export async function findColumns(
  rows: readonly string[][],
  headings: Headings,
  possible: readonly string[] | undefined,
  yomeru: Yomeru,
): Promise<Column[]> {
  const { labels, names } = headings;
  const width = rows.reduce((most, cells) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);
  if (width > MAX_COLUMNS) throw new ImportError("too-large", messages.tooWide(MAX_COLUMNS));
  const values = Array.from(
    { length: Math.max(width, labels.findLastIndex(Boolean) + 1) },
    (_, at) =>
      names.includes(at) ? [] : rows.map((row) => row[at] ?? "").filter((it) => !hasNoResult(it)),
  );
  const bands = findBands(labels, values);

  async function columnAt(index: number): Promise<Column | undefined> {
    const [cells, label] = [values[index]!, labels[index] || messages.column(index + 1)];
    const key = columnKey(label);
    const column = { index, label, outOf: 100, isSure: true };
    if (bands.has(index))
      return { ...column, kind: "bands", label: messages.bands(label), isSure: bands.get(index)! };
    if (cells.length === 0 || [...bands.keys()].some((at) => index > at && index < at + BAND_COUNT))
      return undefined;

    for (const cell of cells.filter((it) => !isNumber(it)).slice(0, CODE_TRIES))
      if (await findCode(cell, yomeru)) return { ...column, kind: "code" };
    const numbers = cells.filter(isNumber);
    if (CODE_HEADING.test(key) && numbers.length === 0) return { ...column, kind: "code" };
    if (ID_HEADING.test(key) || columnKey(possible?.[index] ?? "") === "readonly") return undefined;
    if (numbers.length < cells.length / 2 && !SIZE_HEADING.test(key)) return undefined;

    const outOf = gradeIn(possible?.[index] ?? "")?.points;
    const points = numbers.map((cell) => (/\d\D?\d\d\d/.test(cell) ? NaN : gradeIn(cell)?.points));
    const small = points.filter((value) => value! <= LEAST_SIZE).length;
    // Excel keeps 21.15% as 0.2115.
    const areShares = numbers.length > 0 && numbers.every((cell) => /^(0([.,]\d+)?|1)$/.test(cell));
    if (outOf || areShares || small > numbers.length / 2)
      return { ...column, kind: "grade", outOf: outOf || (areShares ? 1 : 100), isSure: false };
    return { ...column, kind: "size", isSure: SIZE_HEADING.test(key) };
  }

  const columns = await Promise.all(values.map((_, index) => columnAt(index)));
  const found = columns.filter((column) => column !== undefined);
  const levels = Math.max(0, ...labels.map((_, index) => levelsFrom(labels, index)));
  const areScores = found.every(({ index }) => values[index]!.every((it) => /^[0-5]$/.test(it)));
  if (bands.size === 0 && levels >= FEWEST_LEVELS && areScores)
    throw new ImportError("bad-rows", messages.levelCount(levels));
  return found;
}

/** How many headings from here count up from one: "Level 1", "1K" or "1000". */
function levelsFrom(labels: readonly string[], start: number): number {
  let count = 0;
  for (; ; count++) {
    const number = Number(/\d+/.exec(columnKey(labels[start + count] ?? ""))?.[0]);
    if (number !== count + 1 && number !== (count + 1) * 1000) return count;
  }
}

/** Where each run of 20 band scores starts, and whether its headings say so. */
function findBands(labels: readonly string[], values: readonly string[][]): Map<number, boolean> {
  const holdsScores = values.map(
    (cells) => cells.filter((cell) => bandScoreIn(cell) !== undefined).length > cells.length / 2,
  );
  const bands = new Map<number, boolean>();
  holdsScores.forEach((holds, start) => {
    const run = holdsScores.slice(start, start + BAND_COUNT + 1);
    if (holds && levelsFrom(labels, start) === BAND_COUNT) bands.set(start, true);
    else if (!holdsScores[start - 1] && [...run, false].indexOf(false) === BAND_COUNT)
      bands.set(start, false);
  });
  return bands;
}
