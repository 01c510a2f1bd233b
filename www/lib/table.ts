/** Spreadsheets in and out. Load this module with `await import()`. */

import Papa from "papaparse";
import { decodeText } from "../import/decode";
import { ImportError, orBroken } from "../import/error";
import { formatOf, readBytes } from "../import/format";
import { checkCellCount, checkTextLength } from "../import/limits";
import { importMessages as messages } from "../messages/import";

/** Earlier ones win a tie. Those with a space are typed by hand, and may come before a quote. */
const DELIMITERS = ["\t", ";", ",", "; ", ", ", "|"];
/** Enough rows to outvote a title block; more only costs time. */
const SAMPLE_ROWS = 200;
/** The line that some programs put first, to tell Excel the delimiter. */
const DELIMITER_HINT = /^"?sep=(.)"?[,;\t]*$/m;

/**
 * Reads a CSV, TSV or XLSX file, or cells pasted from a spreadsheet. Cells are trimmed. Empty rows
 * are kept, so `rows[i]` is the row that the spreadsheet numbers `i + 1`. Rows may differ in length.
 * A workbook gives its first sheet that is not empty.
 * @throws {ImportError}
 */
export async function readTable(source: File | string): Promise<string[][]> {
  return (await readSheets(source))[0]!;
}

/** Like `readTable`, but gives every sheet that is not empty: at least one. */
export async function readSheets(source: File | string): Promise<string[][][]> {
  const sheets = typeof source === "string" ? [parseDelimited(source)] : await sheetsOf(source);
  const filled = sheets.filter((rows) => !rows.every(isBlank));
  if (filled.length === 0) throw new ImportError("empty", messages.empty);
  return filled;
}

async function sheetsOf(file: File): Promise<string[][][]> {
  const bytes = await readBytes(file);
  switch (formatOf(file.name, bytes)) {
    case "zip": {
      const { readWorkbook } = await import("../import/xlsx");
      return orBroken(() => readWorkbook(bytes));
    }
    case "old-office":
      throw new ImportError("old-format", messages.oldTable);
    case "text":
      return [parseDelimited(await decodeText(bytes))];
    default:
      throw new ImportError("unsupported", messages.otherTable);
  }
}

function parseDelimited(source: string): string[][] {
  checkTextLength(source.length);
  let text = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  // A table copied from a chat or a web page may come inside a code fence.
  if (text.trimStart().startsWith("```")) text = text.replace(/^```\w*$/gm, "");
  const hint = DELIMITER_HINT.exec(text.slice(0, 200));
  if (hint?.index === 0) text = text.slice(hint[0].length + 1);
  const delimiter = hint?.index === 0 ? hint[1]! : chooseDelimiter(text);

  let parsed = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  // Cells copied from a spreadsheet are not quoted, even when they start with a quotation mark.
  if (parsed.errors.length > 0 && delimiter === "\t") {
    parsed = Papa.parse<string[]>(text, { delimiter, newline: "\n", fastMode: true });
  }
  const [error] = parsed.errors;
  if (error) throw new ImportError("broken", messages.openQuote((error.row ?? 0) + 1));
  checkCellCount(parsed.data.reduce((sum, row) => sum + row.length, 0));
  return parsed.data.map((row) => row.map((cell) => cell.trim()));
}

/**
 * The delimiter that cuts the most rows into the same number of cells. Papa Parse's own guess
 * averages over the first ten rows, so a title above the table misleads it.
 */
function chooseDelimiter(text: string): string {
  let best = { delimiter: ",", rows: 0 };
  for (const delimiter of DELIMITERS) {
    const fastMode = delimiter === "\t" || undefined;
    const options = { delimiter, newline: "\n", preview: SAMPLE_ROWS, fastMode } as const;
    const rowsByWidth = new Map<number, number>();
    for (const { length } of Papa.parse<string[]>(text, options).data) {
      if (length > 1) rowsByWidth.set(length, (rowsByWidth.get(length) ?? 0) + 1);
    }
    const rows = Math.max(0, ...rowsByWidth.values());
    if (rows > best.rows) best = { delimiter, rows };
  }
  return best.delimiter;
}

export const isBlank = (row: readonly string[]) => row.every((cell) => cell === "");

/** A column's name without case, spaces or punctuation: "Wrong_Answer #1" is "wronganswer1". */
export const columnKey = (name: string) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

export interface Header<Column extends string> {
  /** Index of the header row. */
  row: number;
  /** Index of each column that was found. */
  columns: Partial<Record<Column, number>>;
}

/**
 * Finds the row that names the most columns, under any title rows. Each column lists its names,
 * best first. A string is compared by `columnKey`, and a pattern is tested on the cell's `columnKey`.
 */
export function findHeader<Column extends string>(
  rows: readonly string[][],
  synonyms: Record<Column, readonly (string | RegExp)[]>,
): Header<Column> | undefined {
  let best: Header<Column> | undefined;
  let mostFound = 0;
  rows.slice(0, SAMPLE_ROWS).forEach((cells, row) => {
    const keys = cells.map(columnKey);
    const columns: Header<Column>["columns"] = {};
    const taken = new Set<number>();
    for (const column of Object.keys(synonyms) as Column[]) {
      const index = synonyms[column]
        .map((name) => keys.findIndex((key, at) => !taken.has(at) && isNamed(key, name)))
        .find((at) => at >= 0);
      if (index === undefined) continue;
      columns[column] = index;
      taken.add(index);
    }
    if (taken.size > mostFound) [best, mostFound] = [{ row, columns }, taken.size];
  });
  return best;
}

const isNamed = (key: string, name: string | RegExp) =>
  key !== "" && (typeof name === "string" ? key === columnKey(name) : name.test(key));

/** The rows under a header with their spreadsheet numbers, less blank rows and repeated headers. */
export function rowsUnder(rows: readonly string[][], header: { row: number }) {
  const names = rows[header.row]?.join("\t");
  return rows
    .map((cells, index) => ({ number: index + 1, cells }))
    .slice(header.row + 1)
    .filter(({ cells }) => !isBlank(cells) && cells.join("\t") !== names);
}

/** Also after a character at which a spreadsheet set to another delimiter would start a cell. */
const FORMULA_START = /(^|[;\t\r\n])(?=(?:[^\S\t\r\n]|")*[=+\-@＝＋－＠])/g;

/**
 * Writes CSV that Excel opens as UTF-8. Text that a spreadsheet would run as a formula gets a
 * leading apostrophe; pass numbers as numbers, so that negative ones stay as they are.
 */
export function toCsv(rows: readonly (readonly (string | number)[])[]): string {
  const safe = rows.map((row) =>
    row.map((cell) => (typeof cell === "string" ? cell.replace(FORMULA_START, "$1'") : cell)),
  );
  return `\uFEFF${Papa.unparse(safe, { newline: "\r\n" })}\r\n`;
}
