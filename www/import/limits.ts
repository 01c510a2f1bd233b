/** Every limit on what can be opened and kept. docs/files.md lists them. */

import { importMessages as messages } from "../messages/import";
import { ImportError } from "./error";

export const MEGABYTE = 1_000_000;

export const LIMITS = {
  /** The same as the engine's limit; more than ten long novels. */
  textCharacters: 16_000_000,
  /** Books with pictures are large, though little of them is read. */
  fileBytes: 200 * MEGABYTE,
  /** The parts of an EPUB, DOCX or XLSX that are read, or one stream of a PDF. Not pictures. */
  unpackedBytes: 64 * MEGABYTE,
  zipEntries: 20_000,
  /** Mammoth holds a whole Word file as a tree. */
  docxElements: 500_000,
  pdfPages: 5_000,
  /** Browsers stop nesting at 512. Deeper markup costs the parser quadratic time. */
  markupDepth: 2_000,
  tableCells: 2_000_000,
  testItems: 1_000,
  itemCellCharacters: 300,
  /** In all of a learner's word lists together. */
  listWords: 100_000,
  shelfTexts: 1_000,
  /** All texts together, so that they still fit in one backup file. */
  shelfCharacters: 50_000_000,
  classLearners: 500,
  /** Their characters together are limited by `textCharacters`. */
  lessonTexts: 100,
} as const;

export function checkTextLength(length: number) {
  if (length > LIMITS.textCharacters) {
    throw new ImportError("too-large", messages.textTooLong(LIMITS.textCharacters));
  }
}

export function checkUnpackedSize(bytes: number) {
  if (bytes > LIMITS.unpackedBytes) {
    const message = messages.unpacksTooLarge(LIMITS.unpackedBytes / MEGABYTE);
    throw new ImportError("unpacks-too-large", message);
  }
}

export function checkCellCount(count: number) {
  if (count > LIMITS.tableCells) {
    throw new ImportError("too-large", messages.tooManyCells(LIMITS.tableCells));
  }
}
