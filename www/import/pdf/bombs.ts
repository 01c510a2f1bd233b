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
    const dictionary = source
      .slice(Math.max(0, start - 2000), start)
      .split("endobj")
      .pop()!;
    const layers = dictionary.match(/\/Fl(?:ateDecode)?\b/g)?.length ?? 1;
    const isShort = (end - start) * MAX_RATIO ** layers <= LIMITS.unpackedBytes;
    // Pictures are never unpacked.
    if (!isShort && !/\/Subtype\s*\/Image/.test(dictionary))
      checkUnpackedSize(unpackedSize(bytes.subarray(start, end), layers));
  }
}

/** Counts every layer's bytes, and no further than the limit. */
function unpackedSize(stream: Uint8Array, layers: number): number {
  let size = 0;
  function unpacker(left: number): (packed: Uint8Array) => void {
    const next = left > 1 ? unpacker(left - 1) : undefined;
    const inflater = new Unzlib((chunk) => {
      size += chunk.length;
      next?.(chunk);
    });
    return (packed) => {
      for (let at = 0; at < packed.length && size <= LIMITS.unpackedBytes; at += CHUNK_BYTES)
        inflater.push(packed.subarray(at, at + CHUNK_BYTES));
    };
  }
  try {
    unpacker(layers)(stream);
  } catch {
    // It is packed in another way, or damaged: PDF.js decides.
  }
  return size;
}
