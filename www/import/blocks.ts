/** What every importer gives: text with no markup left in it. */

export interface Block {
  kind: "paragraph" | "heading";
  /** Never empty. A single line break stands for one that the writer meant, as in a poem. */
  text: string;
  /** Of a heading: 1 is the highest. */
  level?: number;
  /** The title of the chapter that starts with this block. */
  chapter?: string;
}

/** What a format's module finds. */
export interface Contents {
  title?: string;
  blocks: Block[];
  /** Says what was left out, when part of the file could not be read. */
  warning?: string;
}

export interface ImportedFile extends Contents {
  title: string;
}

export interface Chapter {
  title: string;
  /** UTF-16 offset into the text. */
  start: number;
}

export interface PlainText {
  title: string;
  /** The blocks, with a blank line between each two. */
  text: string;
  chapters: Chapter[];
}

const MAX_TITLE_LENGTH = 200;

export const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();

export const asTitle = (text = "") =>
  [...oneLine(text).slice(0, 2 * MAX_TITLE_LENGTH)].slice(0, MAX_TITLE_LENGTH).join("");

const CHAPTER_NUMBER =
  "\\d+|[ivxlc]+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:[a-z]+teen)|(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:-[a-z]+)?";
const CHAPTER_LINE = new RegExp(
  `^(?:chapter|part|book|unit|lesson) (?:${CHAPTER_NUMBER})(?:$|[.:]| ?[-–—] ?)`,
  "i",
);

/** Whether a line with no styling is a heading such as "Chapter 12", "PART TWO: Sea" or "XIV". */
export const isChapterLine = (text: string) =>
  text.length <= 100 && (CHAPTER_LINE.test(text) || /^(?:C?[IVXL]+|X?C[IVX]*)\.?$/.test(text));

/** Starts a chapter at each heading of the highest level that is used more than once. */
export function markChapters(blocks: Block[]) {
  for (const block of blocks) {
    if (block.kind === "paragraph" && isChapterLine(block.text)) block.kind = "heading";
  }
  const headings = blocks.filter((block) => block.kind === "heading");
  const levelOf = (heading: Block) => heading.level ?? 7;
  for (let level = 1; level <= 7; level++) {
    const starts = headings.filter((heading) => levelOf(heading) === level);
    if (starts.length < 2) continue;
    for (const heading of starts) heading.chapter = asTitle(heading.text);
    return;
  }
}

/** Joins blocks into the text that is read. A chapter that is only a heading is not listed. */
export function toPlainText({ title, blocks }: ImportedFile): PlainText {
  const chapters: Chapter[] = [];
  let start = 0;
  let waiting: Chapter | undefined;
  for (const block of blocks) {
    if (block.chapter) waiting = { title: block.chapter, start };
    if (waiting && block.kind === "paragraph") {
      chapters.push(waiting);
      waiting = undefined;
    }
    start += block.text.length + 2;
  }
  return { title, text: blocks.map((block) => block.text).join("\n\n"), chapters };
}
