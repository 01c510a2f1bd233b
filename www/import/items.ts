/** A teacher's own test questions, from a spreadsheet. */

import type { Yomeru } from "../lib/api";
import type { YomeruError } from "../lib/errors";
import { columnKey, findHeader, readSheets, rowsUnder } from "../lib/table";
import { importMessages } from "../messages/import";
import { oneLine } from "./blocks";
import { ImportError } from "./error";
import { LIMITS } from "./limits";
import { isEnglishWord, WORD_COLUMN } from "./word-list";

const messages = importMessages.items;

/** The same shape as the built-in questions. The word stands in the sentence in square brackets. */
export interface Item {
  band: number;
  word: string;
  sentence: string;
  answer: string;
  distractors: string[];
}

const COLUMNS = {
  word: WORD_COLUMN,
  sentence: ["sentence", "example", "example sentence", "context", "stem", "question"],
  answer: [/^(correct|right)?(answer|meaning)$/, "correct", "key", "definition"],
};
const WRONG_COLUMN = /^(wrong|incorrect|distract[oe]r|false)(answer|meaning|option)?s?[1-9a-d]?$/;
const NAMES = ["word", "sentence", "answer", "wrong 1", "wrong 2", "wrong 3"];
/** More than this at once is too many to take in. */
const PROBLEMS_SHOWN = 10;

type Analyzer = Pick<Yomeru, "analyze">;

/**
 * Reads rows of: word, sentence, answer, and three wrong meanings. All rows must be right.
 * @throws {ImportError} whose message has a line for each wrong row.
 */
export async function readItems(source: File | string, yomeru: Analyzer): Promise<Item[]> {
  const sheets = await readSheets(source);
  const hasHeader = (rows: string[][]) => findHeader(rows, COLUMNS)?.columns.word !== undefined;
  const { rows, columns, width } = layOut(sheets.find(hasHeader) ?? sheets[0]!);
  if (rows.length === 0) throw badRows(messages.none);
  if (rows.length > LIMITS.testItems) {
    throw new ImportError("too-large", messages.tooMany(LIMITS.testItems));
  }

  const items: Item[] = [];
  const problems: string[] = [];
  const rowOfWord = new Map<string, number>();
  for (const { number, cells } of rows) {
    try {
      if (cells.slice(width).some(Boolean)) throw badRows(messages.extraCells);
      const values = columns.map((column) => oneLine(cells[column] ?? ""));
      const { headword, ...item } = await toItem(values, yomeru);
      const earlier = rowOfWord.get(headword);
      if (earlier) throw badRows(messages.repeated(item.word, earlier));
      rowOfWord.set(headword, number);
      items.push(item);
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      problems.push(messages.row(number, error.message));
    }
  }
  const hidden = problems.splice(PROBLEMS_SHOWN).length;
  if (hidden > 0) problems.push(messages.more(hidden));
  if (problems.length > 0) throw badRows(problems.join("\n"));
  return items;
}

const badRows = (message: string) => new ImportError("bad-rows", message);

/** The data rows, and where each of `NAMES` stands in them. */
function layOut(table: string[][]) {
  const header = findHeader(table, COLUMNS);
  if (!header || Object.keys(header.columns).length < 2) {
    // With no header the columns are in the usual order, which the first sentence must bear out.
    const rows = rowsUnder(table, { row: -1 });
    const [word = "", sentence = ""] = rows[0]?.cells ?? [];
    if (!isEnglishWord(word) || !markWord(sentence, word)) throw badRows(messages.noHeader);
    return { rows, columns: [...NAMES.keys()], width: NAMES.length };
  }

  const names = table[header.row]!;
  const columns = (["word", "sentence", "answer"] as const).map((name) => {
    const column = header.columns[name];
    if (column === undefined) throw badRows(messages.missingColumn(name));
    return column;
  });
  const wrong = [...names.keys()].filter((index) => WRONG_COLUMN.test(columnKey(names[index]!)));
  if (wrong.length !== 3) throw badRows(messages.threeWrong(wrong.length));
  return { rows: rowsUnder(table, header), columns: [...columns, ...wrong], width: names.length };
}

async function toItem(values: string[], yomeru: Analyzer): Promise<Item & { headword: string }> {
  values.forEach((value, index) => {
    if (!value) throw badRows(messages.emptyCell(NAMES[index]!));
    if (value.length > LIMITS.itemCellCharacters) {
      throw badRows(messages.longCell(NAMES[index]!, LIMITS.itemCellCharacters));
    }
  });
  const [typed = "", plainSentence = "", answer = "", ...distractors] = values;
  if (!isEnglishWord(typed)) throw badRows(messages.notOneWord(typed));
  const word = typed.toLowerCase();
  const listed = await listedWord(word, yomeru);
  if (!listed?.band) throw badRows(messages.notListed(typed));
  const sentence = markWord(plainSentence, word);
  if (!sentence) throw badRows(messages.notInSentence(typed));
  const meanings = new Set([answer, ...distractors].map((meaning) => meaning.toLowerCase()));
  if (meanings.size < 4) throw badRows(messages.sameMeanings);
  return { band: listed.band, word, sentence, answer, distractors, headword: listed.headword };
}

async function listedWord(word: string, yomeru: Analyzer) {
  try {
    const { words } = await yomeru.analyze(word, { vocabularySize: 1000 }, { model: "cutoff" });
    return words.length === 1 && words[0]!.kind === "listed" ? words[0] : undefined;
  } catch (error) {
    if (["not-english", "empty-text"].includes((error as YomeruError).code)) return undefined;
    throw error;
  }
}

/** Puts brackets round the word, or round a regular form of it, unless the teacher already has. */
function markWord(sentence: string, word: string): string | undefined {
  if (/[[\]]/.test(sentence)) {
    return /^[^[\]]*\[[^[\]]+\][^[\]]*$/.test(sentence) ? sentence : undefined;
  }
  const [stem, last] = [word.slice(0, -1), word.at(-1)];
  const regular = `${word}${last}?(?:e?s|e?d|ing|e?r|e?st)|${stem}(?:ie[sdr]|iest|ing)`;
  const form = [word, regular]
    .map((forms) => new RegExp(`(?<!\\p{L})(?:${forms})(?!\\p{L})`, "iu"))
    .find((pattern) => pattern.test(sentence));
  return form && sentence.replace(form, "[$&]");
}
