// Node 20's own TextDecoder reads Windows-1252 as Latin-1. In a browser this is the built-in one.
import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";

/** Bytes to text. `declared` is the encoding that the file names for itself, if it does. */
export async function decodeText(bytes: Uint8Array, declared = ""): Promise<string> {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    const encoding =
      getBOMEncoding(bytes) ??
      normalizeEncoding(declared) ??
      (await (await import("./code-page")).guessCodePage(bytes));
    return new TextDecoder(encoding).decode(bytes);
  }
}
