/** What the page says when it cannot open a file, or opens only part of one. */

const number = (value: number) => value.toLocaleString("en");
const saveAsText = "Save it as .docx or .txt, and open that file.";
const saveAsTable = "Save it as .xlsx or .csv, and open that file.";

export const importMessages = {
  scanned:
    "This PDF has no text, only pictures of pages (a scan). Use a program that reads text from pictures (OCR) first.",
  password: "This file is locked with a password. Save a copy with no password, and open that.",
  drm: "The seller has locked this book (DRM), so only the seller's program can open it.",
  oldDocument: `This is an old Word file (.doc). ${saveAsText}`,
  oldTable: `This is an old Excel file (.xls). ${saveAsTable}`,
  broken: "This file is broken, or part of it is missing. Get it or save it again.",
  unreadable: "This file could not be read. It may be a folder, or it may have been moved.",
  empty: "This file is empty: it has no text in it.",
  unsupported:
    "This kind of file is not supported. You can open TXT, Markdown, HTML, EPUB, DOCX, PDF, SRT and VTT files.",
  otherDocument: `This kind of document is not supported. ${saveAsText}`,
  otherTable: `This kind of file is not supported as a table. ${saveAsTable}`,
  fileTooLarge: (megabytes: number) => `This file is too large. The limit is ${megabytes} MB.`,
  textTooLong: (limit: number) =>
    `This text is too long. The limit is ${number(limit)} characters. Cut it into parts.`,
  tooManyPages: (limit: number) =>
    `This PDF has too many pages. The limit is ${number(limit)}. Cut it into parts.`,
  tooManyCells: (limit: number) => `This table is too large. The limit is ${number(limit)} cells.`,
  tooManyParts: (limit: number) =>
    `This file has too many parts inside it. The limit is ${number(limit)}. Save it as .txt, or cut it in two.`,
  unpacksTooLarge: (megabytes: number) =>
    `This file is too large when it is unpacked. The limit is ${megabytes} MB.`,
  openQuote: (row: number) =>
    `Row ${row}: a cell starts with a " mark but does not end with one. Add the mark, or take it away.`,

  pagesWithoutText: (count: number, total: number) =>
    `${count} of the ${total} pages have no text, so they were left out. They may be pictures.`,
  badCues: (count: number) => `Some lines have a wrong time, so they were left out (${count}).`,

  noWords: "No English words were found. Put one word on each line.",
  tooManyWords: (limit: number) => `This list is too long. The limit is ${number(limit)} words.`,

  items: {
    noHeader:
      "The names of the columns were not found. Add a first row with these names: word, sentence, answer, wrong 1, wrong 2, wrong 3.",
    missingColumn: (name: string) => `There is no column named "${name}". Add it.`,
    threeWrong: (found: number) =>
      `There must be 3 columns of wrong meanings (wrong 1, wrong 2, wrong 3), but there are ${found}.`,
    none: "There are no questions under the names of the columns.",
    tooMany: (limit: number) => `There are too many questions. The limit is ${number(limit)}.`,
    row: (row: number, problem: string) => `Row ${row}: ${problem}`,
    more: (count: number) => `There are more rows with problems (${count}).`,
    emptyCell: (name: string) => `the "${name}" cell is empty.`,
    longCell: (name: string, limit: number) =>
      `the "${name}" cell has more than ${limit} characters.`,
    extraCells: 'there are more cells than columns. Put " marks around a cell that has a comma.',
    notOneWord: (word: string) => `"${word}" is not one English word.`,
    notListed: (word: string) =>
      `"${word}" is not in the word lists, so it cannot measure a level. Check the spelling.`,
    notInSentence: (word: string) =>
      `"${word}" was not found in the sentence. Put [ ] around it, once.`,
    sameMeanings: "two of the four meanings are the same.",
    repeated: (word: string, row: number) => `"${word}" is already in row ${row}.`,
  },
};
