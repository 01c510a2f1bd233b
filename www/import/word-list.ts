/** A list of words as people keep one: typed, in a spreadsheet, in a handout, or from Anki. */

import { findHeader, isBlank, readSheets, rowsUnder } from "../lib/table";
import { importMessages as messages } from "../messages/import";
import { oneLine } from "./blocks";
import { ImportError } from "./error";
import { extensionOf } from "./format";
import { LIMITS } from "./limits";

export interface FoundWords {
  /** In lower case, once each, in the order of the list. */
  words: string[];
  /** Entries that are not one English word. Knowing a phrase is not knowing each of its words. */
  skipped: string[];
}

export const WORD_COLUMN = [
  /^(english|target|new|key|head)?words?$/,
  /^(english|vocab|vocabulary|terms?|lemma|front|英単語|単語|英語|单词|英文|단어|영어)$/,
];
/** These only confirm that a row is a header. */
const OTHER_COLUMN = [
  /^(meanings?|definitions?|translations?|back|examples?|sentence|notes?|level|unit|no|id)$/,
  /^(pos|partofspeech|japanese|chinese|korean|spanish|french|german|意味|日本語|中文|뜻)$/,
];
const DOCUMENTS = ["docx", "pdf", "md", "html", "htm"];
/** A header further down than this is more likely a word in the list, such as "term". */
const MAX_TITLE_ROWS = 6;

export const isEnglishWord = (text: string) =>
  text.length <= 45 && /^\p{Script=Latin}+(?:['’-]\p{Script=Latin}+)*$/u.test(text);

/** @throws {ImportError} */
export async function readWordList(source: File | string): Promise<FoundWords> {
  const sheets = await readSheets(await tableSource(source));
  const [words, skipped] = [new Set<string>(), new Set<string>()];
  for (const entry of sheets.flatMap(entriesOf)) {
    const word = wordOf(entry);
    if (word) words.add(word);
    else if (entry) skipped.add(oneLine(entry));
    if (words.size > LIMITS.listWords) {
      throw new ImportError("too-large", messages.tooManyWords(LIMITS.listWords));
    }
  }
  if (words.size === 0) throw new ImportError("empty", messages.noWords);
  return { words: [...words], skipped: [...skipped] };
}

async function tableSource(source: File | string): Promise<File | string> {
  if (typeof source === "string" || !DOCUMENTS.includes(extensionOf(source.name))) return source;
  const { blocks } = await (await import("./index")).importFile(source);
  return blocks.flatMap((block) => (block.kind === "paragraph" ? block.text : [])).join("\n");
}

/** The cells that are meant to be the words: one column of a table, or all of a run of words. */
function entriesOf(sheet: string[][]): string[] {
  // Anki puts its settings in lines such as "#separator:tab".
  const rows = sheet
    .filter((row) => !isBlank(row) && !/^#[a-z ]+:/.test(row[0]!))
    // Japanese and Chinese keyboards type their own commas.
    .map((row) => (row.length === 1 ? row[0]!.split(/[、，]/) : row));
  const header = headerOf(rows);
  if (header) return rowsUnder(rows, header).map(({ cells }) => cells[header.column] ?? "");
  if (isRunOfWords(rows)) return rows.flat();
  if (rows.length === 1 && /^[a-z]+(?: +[a-z]+){2}/i.test(rows[0]![0]!)) {
    return rows[0]!.flatMap((cell) => cell.split(" "));
  }
  const column = wordColumn(rows);
  return rows.map((row) => row[column] ?? "");
}

/** A header's names are English words too, so a row is taken for one only on good evidence. */
function headerOf(rows: string[][]): { row: number; column: number } | undefined {
  const names = { word: WORD_COLUMN, other: OTHER_COLUMN };
  const header = findHeader(rows.slice(0, MAX_TITLE_ROWS), names);
  const column = header?.columns.word;
  if (!header || column === undefined || rows.length === 1) return undefined;
  const cells = rows[header.row]!;
  const isTitle = (row: string[]) => row.filter(wordOf).length < Math.min(2, cells.length);
  if (!rows.slice(0, header.row).every(isTitle)) return undefined;
  const isSure = isRunOfWords(rows)
    ? header.columns.other !== undefined && rows.at(-1)!.length === cells.length
    : cells.length > 1 || !/^(term|front)$/.test(cells[0]!);
  return isSure ? { row: header.row, column } : undefined;
}

/** "cat, dog, bird" on one line or several. Two columns are words beside their meanings. */
function isRunOfWords(rows: string[][]): boolean {
  const filled = rows.map((row) => row.filter(Boolean));
  const cells = filled.flat();
  const isWide = filled.some((row) => row.length >= (rows.length === 1 ? 2 : 3));
  return isWide && new Set(cells.map(wordOf).filter(Boolean)).size > 0.7 * cells.length;
}

/** The first column that has nearly as many different words as any other. */
function wordColumn(rows: string[][]): number {
  const found: Set<string>[] = [];
  for (const row of rows) {
    row.slice(0, 20).forEach((cell, column) => {
      const word = wordOf(cell);
      found[column] ??= new Set();
      if (word && /^[a-z'-]+$/.test(word)) found[column].add(word);
    });
  }
  const most = Math.max(...found.map((words) => words.size));
  return found.findIndex((words) => words.size >= 0.6 * most);
}

/** The word in an entry such as "12. to wander (v.) - 歩き回る", if it is one word. */
function wordOf(entry: string): string | undefined {
  const [head = ""] = oneLine(entry.slice(0, 300).normalize("NFKC"))
    .replace(/<[^<>]*>|&nbsp;|\[sound:[^\]]*\]|[\u00AD\u200B]/g, "")
    .replace(/^\s*(?:\(?\d+[.):]?|[-–•*·・□☐])\s*/, "")
    .split(/ [-–—]|[–—:=([/,;]| (?:n|v|adj|adv|prep)\.|(?=[^\p{Script=Latin}\p{ASCII}‘’“”])/u);
  const word = head
    .toLowerCase()
    .replace(/^["'‘“ ]+|["'’”.!? ]+$/g, "")
    .replace(/^(?:to|an?|the) /, "")
    .replaceAll("’", "'");
  return isEnglishWord(word) ? word : undefined;
}
