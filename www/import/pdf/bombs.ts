/** PDF.js unpacks a stream whole, however large it turns out, so large ones are measured first. */

import { Unzlib } from "fflate";
import { checkUnpackedSize, LIMITS } from "../limits";

/** Deflate shrinks by at most this factor, so a shorter stream cannot pass the limit. */
const MAX_RATIO = 1032;
const CHUNK_BYTES = 8192;

export function refuseBombs(bytes: Uint8Array) {
  // One character a byte, so that offsets agree.
  const source = new TextDecoder("latin1").decode(bytes);
  const starts = />>\s{0,8}stream\r?\n/g;
  while (starts.exec(source)) {
    const start = starts.lastIndex;
    const found = source.indexOf("endstream", start);
    const end = found < 0 ? source.length : found;
    starts.lastIndex = end;
    if ((end - start) * MAX_RATIO <= LIMITS.unpackedBytes) continue;
    // Pictures are never unpacked.
    const dictionary = source
      .slice(Math.max(0, start - 2000), start)
      .split("endobj")
      .pop()!;
    if (!/\/Subtype\s*\/Image/.test(dictionary)) {
      checkUnpackedSize(unpackedSize(bytes.subarray(start, end)));
    }
  }
}

/** Counts no further than the limit. */
function unpackedSize(stream: Uint8Array): number {
  let size = 0;
  const inflater = new Unzlib((chunk) => (size += chunk.length));
  try {
    for (let at = 0; at < stream.length && size <= LIMITS.unpackedBytes; at += CHUNK_BYTES) {
      inflater.push(stream.subarray(at, at + CHUNK_BYTES));
    }
  } catch {
    // It is packed in another way, or damaged: PDF.js decides.
  }
  return size;
}
