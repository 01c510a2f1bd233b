// JSON as short, URL-safe ASCII: zlib in base64url. The zlib checksum catches a damaged copy.

import { strToU8, zlibSync } from "fflate";
import { fromBase64 } from "./assets/bytes";

/** Deflate expands a slice at most about 1,000 times, so a limit is overshot by 1 MB at most. */
const SLICE_BYTES = 1024;

export function packJson(value: unknown): string {
  const bytes = zlibSync(strToU8(JSON.stringify(value)), { level: 9 });
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Rejects if it is damaged, or as soon as it unpacks to more than `maxCharacters`. */
export async function unpackJson(packed: string, maxCharacters: number): Promise<unknown> {
  const bytes = fromBase64(packed.replaceAll("-", "+").replaceAll("_", "/"));
  let offset = 0;
  const slices = new ReadableStream<BufferSource>({
    pull: (stream) =>
      offset < bytes.length
        ? stream.enqueue(bytes.subarray(offset, (offset += SLICE_BYTES)))
        : stream.close(),
  });
  // The browser's own inflater, because fflate does not verify the checksum.
  const pieces = slices
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(new TextDecoderStream("utf-8", { fatal: true }))
    .getReader();
  let json = "";
  for (let piece = await pieces.read(); !piece.done; piece = await pieces.read()) {
    json += piece.value;
    if (json.length > maxCharacters) {
      await pieces.cancel();
      throw new RangeError(`it unpacks to more than ${maxCharacters} characters`);
    }
  }
  return JSON.parse(json);
}
