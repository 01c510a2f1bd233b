/** Opens a class list: pasted lines, a teacher's spreadsheet, or a Moodle or Canvas grade export. */

import type { Yomeru } from "../../lib/api";
import { columnKey, isBlank, readSheets, rowsUnder } from "../../lib/table";
import { classFile as messages } from "../../messages/teacher";
import { BAND_COUNT } from "../../ui/test/typed";
import { ImportError } from "../error";
import { LIMITS } from "../limits";
import { findCode, looksLikeCode } from "./codes";
import { findColumns } from "./columns";
import { findHeadings } from "./headings";
import type { ResultSource } from "./learners";

export { type ClassList, readLearners, type ResultSource } from "./learners";

/** Leaves room for titles, totals and learners who have not taken the test. */
const MAX_ROWS = 4 * LIMITS.classLearners;
/** How many lines are searched for a code before the list is taken to have none. */
const CODE_TRIES = 30;
const ENDS_IN_SCORES = new RegExp(`^(.*?)((?:[\\s,;:]+[0-5]){${BAND_COUNT}})$`);
const ENDS_IN_NUMBER = /^(.*?)[\s,;:=]+(\d{1,2}[,.'’\s]\d{3}|\d+(?:[.,]\d+)?\s*%?)$/;

export interface ClassFile {
  /** Everything in the file that could be the results. */
  sources: ResultSource[];
  /** The one to use, if the file leaves no doubt. Otherwise the teacher must choose. */
  sure?: ResultSource;
}

/** @throws {ImportError} if nothing in it could be a result. */
export async function openClassFile(input: File | string, yomeru: Yomeru): Promise<ClassFile> {
  const sheets = await readSheets(input);
  const sources: ResultSource[] = [];
  for (const [index, rows] of sheets.entries()) {
    if (rows.filter((cells) => !isBlank(cells)).length > MAX_ROWS)
      throw new ImportError("too-large", messages.tooMany(LIMITS.classLearners));
    const isTyped = typeof input === "string" && !input.includes("\t");
    const found = await sourcesOf(rows, isTyped ? input.split(/\r\n?|\n/) : undefined, yomeru);
    const sheet = sheets.length > 1 ? messages.sheet(index + 1) : "";
    sources.push(...found.map((source) => ({ ...source, label: sheet + source.label })));
  }
  if (sources.length === 0) throw new ImportError("bad-rows", messages.noResults);
  const sure = sources.filter(({ columns }) => columns.every(({ isSure }) => isSure));
  return { sources, sure: sure.length === 1 ? sure[0] : undefined };
}

async function sourcesOf(rows: string[][], typed: string[] | undefined, yomeru: Yomeru) {
  if (findHeadings(rows).isKnown) return sourcesInTable(rows, yomeru);

  const lines = (typed ?? rows.map((cells) => cells.join("\t"))).map((line) => line.trim());
  if (await holdCodes(lines, yomeru)) return [sourceOfLines(lines)];
  const areLines = typed || rows.every((cells) => cells.length === 1);
  return sourcesInTable(areLines ? lines.map(cellsOf) : rows, yomeru);
}

async function holdCodes(lines: string[], yomeru: Yomeru): Promise<boolean> {
  const filled = lines.filter(Boolean);
  for (const line of filled.slice(0, CODE_TRIES)) if (await findCode(line, yomeru)) return true;
  return filled.filter(looksLikeCode).length > filled.length / 2;
}

/** Each line holds a code, and perhaps a name before or after it. */
const sourceOfLines = (lines: string[]): ResultSource => ({
  label: messages.codes,
  columns: [{ kind: "code", index: 0, label: messages.codes, outOf: 100, isSure: true }],
  rows: rowsUnder(
    lines.map((line) => [line]),
    { row: -1 },
  ),
  headings: { row: -1, labels: [], names: [], isKnown: false },
});

/** A typed line, where a comma may stand inside the name or the number. */
function cellsOf(line: string): string[] {
  const short = ` ${line.slice(0, LIMITS.itemCellCharacters)}`;
  const [, name, scores] = ENDS_IN_SCORES.exec(short) ?? [];
  if (scores) return [name!.trim(), ...scores.match(/\d/g)!];
  const [, ...cells] = ENDS_IN_NUMBER.exec(short) ?? [];
  return cells.length > 0 ? cells.map((cell) => cell.trim()) : [line];
}

async function sourcesInTable(table: string[][], yomeru: Yomeru): Promise<ResultSource[]> {
  const headings = findHeadings(table);
  let rows = rowsUnder(table, headings);
  // Canvas puts this under its headings, and sometimes a row of posting rules between the two.
  const at = rows.findIndex(({ cells }) => columnKey(cells[0] ?? "") === "pointspossible");
  const possible = rows[at]?.cells;
  rows = rows.filter(({ cells }, index) => index > at || (index < at && cells[0]));
  const columns = await findColumns(
    rows.map(({ cells }) => cells),
    headings,
    possible,
    yomeru,
  );

  // With one sure column of each kind, a row may use any of them. A code says the most.
  const sure = (["code", "bands", "size"] as const).map((kind) =>
    columns.filter((column) => column.isSure && column.kind === kind),
  );
  const together = sure.every(({ length }) => length <= 1) ? sure.flat() : [];
  return [together, ...columns.filter((it) => !together.includes(it)).map((it) => [it])]
    .filter(({ length }) => length > 0)
    .map((group) => ({
      label: group.map(({ label }) => label).join(", "),
      columns: group,
      rows,
      headings,
    }));
}
