/** Tells what kind of file some bytes are, before any large module is loaded. */

import { importMessages as messages } from "../messages/import";
import { brokenFile, ImportError } from "./error";
import { LIMITS, MEGABYTE } from "./limits";

export * from "./extensions";

export type Format =
  | "text"
  | "markdown"
  | "html"
  | "subtitles"
  | "pdf"
  | "zip"
  | "old-office"
  | "other-document"
  | "other";

const TEXT_FORMATS = new Map<string, Format>([
  ["md", "markdown"],
  ["markdown", "markdown"],
  ["html", "html"],
  ["htm", "html"],
  ["xhtml", "html"],
  ["srt", "subtitles"],
  ["vtt", "subtitles"],
  ["mht", "other-document"],
  ["mhtml", "other-document"],
  ["json", "other"],
]);
const BINARY_EXTENSIONS = ["pdf", "epub", "docx", "xlsx"];

const EXTENSION = /\.([a-z\d]{1,8})$/i;
export const extensionOf = (name: string) => EXTENSION.exec(name)?.[1]?.toLowerCase() ?? "";
export const withoutExtension = (name: string) => name.replace(EXTENSION, "") || name;

export async function readBytes(file: Blob): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > LIMITS.fileBytes) {
    throw new ImportError("too-large", messages.fileTooLarge(LIMITS.fileBytes / MEGABYTE));
  }
  const buffer = await file.arrayBuffer().catch((cause: unknown) => {
    throw new ImportError("broken", messages.unreadable, { cause });
  });
  if (buffer.byteLength === 0) throw new ImportError("empty", messages.empty);
  return new Uint8Array(buffer);
}

/** The first bytes decide, because files get renamed. The name tells text formats apart. */
export function formatOf(name: string, bytes: Uint8Array): Format {
  const start = String.fromCharCode(...bytes.subarray(0, 1024));
  const extension = extensionOf(name);
  if (start.startsWith("PK\x03\x04")) return "zip";
  if (start.startsWith("%PDF-") || (extension === "pdf" && start.includes("%PDF-"))) return "pdf";
  if (start.startsWith("{\\rtf")) return "other-document";
  if (start.startsWith("\xD0\xCF\x11\xE0")) {
    // Office wraps a locked .docx or .xlsx in its old container, as a stream of this name.
    if (new TextDecoder("utf-16le").decode(bytes).includes("EncryptedPackage")) {
      throw new ImportError("password", messages.password);
    }
    return "old-office";
  }
  if (BINARY_EXTENSIONS.includes(extension)) throw brokenFile();
  if (extension === "acsm") throw new ImportError("drm", messages.drm);
  const isUtf16 = start.startsWith("\xFF\xFE") || start.startsWith("\xFE\xFF");
  if (start.includes("\0") && !isUtf16) return "other";
  return TEXT_FORMATS.get(extension) ?? "text";
}
