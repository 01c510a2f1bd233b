/** Opens a document as plain blocks. Each format's module loads only when it is needed. */

import type { Yomeru } from "../lib/api";
import { importMessages as messages } from "../messages/import";
import { asTitle, type Contents, type ImportedFile, markChapters } from "./blocks";
import { ImportError, orBroken } from "./error";
import { type Format, formatOf, readBytes, withoutExtension } from "./format";
import { mendHyphens } from "./hyphens";
import { checkTextLength } from "./limits";

export { toPlainText } from "./blocks";
export type { Block, Chapter, ImportedFile, PlainText } from "./blocks";
export { ImportError } from "./error";
export { LIMITS } from "./limits";

/**
 * With the library, words that a PDF cuts at the ends of lines are joined again.
 * @throws {ImportError} with a message that names the cause.
 */
export async function importFile(file: File, yomeru?: Yomeru): Promise<ImportedFile> {
  const bytes = await readBytes(file);
  const format = formatOf(file.name, bytes);
  const { read } = await importerFor(format);
  const { title, blocks, warning } = await orBroken(() => read(bytes));
  if (blocks.length === 0) throw new ImportError("empty", messages.empty);
  checkTextLength(blocks.reduce((sum, block) => sum + block.text.length + 2, -2));

  if (format === "pdf" && yomeru) await mendHyphens(blocks, yomeru);
  if (!blocks.some((block) => block.chapter)) markChapters(blocks);
  const headline = blocks[0]!.kind === "heading" && !blocks[0]!.chapter ? blocks[0]!.text : "";
  return {
    title: asTitle(title) || asTitle(headline) || asTitle(withoutExtension(file.name)),
    blocks,
    ...(warning && { warning }),
  };
}

function importerFor(format: Format): Promise<{ read(bytes: Uint8Array): Promise<Contents> }> {
  switch (format) {
    case "text":
      return import("./text");
    case "markdown":
      return import("./markdown");
    case "html":
      return import("./html");
    case "subtitles":
      return import("./subtitles");
    case "pdf":
      return import("./pdf");
    case "zip":
      return import("./archive");
    case "old-office":
      throw new ImportError("old-format", messages.oldDocument);
    case "other-document":
      throw new ImportError("unsupported", messages.otherDocument);
    case "other":
      throw new ImportError("unsupported", messages.unsupported);
  }
}
