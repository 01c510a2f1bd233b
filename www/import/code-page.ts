/**
 * Firefox's encoding detector, chardetng. Unlike detectors that count letters, it is right on a
 * short class list, and on English whose only other characters are Shift-JIS or GBK quotes.
 */

// The package's own loader needs a bundler that links wasm, so its one function is called here.
// @ts-expect-error TypeScript does not know imports of bytes.
import wasm from "../../node_modules/chardetng-wasm/dist/chardetng_wasm_bg.wasm" with { type: "bytes" };

interface Detector {
  memory: WebAssembly.Memory;
  __wbindgen_malloc(size: number): number;
  /** Writes the address and length of the encoding's name at `result`. */
  detect(result: number, bytes: number, length: number): void;
}

/** Plenty of evidence, read in a few milliseconds. */
const SAMPLE_BYTES = 100_000;

export async function guessCodePage(bytes: Uint8Array): Promise<string> {
  const firstClue = bytes.findIndex((byte) => byte > 0x7f);
  const sample = bytes.subarray(Math.max(0, firstClue - 16), firstClue + SAMPLE_BYTES);

  const imports = { "./chardetng_wasm_bg.js": { __wbindgen_throw() {} } };
  const { instance } = await WebAssembly.instantiate(wasm as BufferSource, imports);
  const { memory, detect, __wbindgen_malloc: allocate } = instance.exports as unknown as Detector;
  const [result, input] = [allocate(8), allocate(sample.length + 1)];
  // The line end makes a last lone byte an error in UTF-8, not the start of a character.
  new Uint8Array(memory.buffer, input).set([...sample, 0x0a]);
  detect(result, input, sample.length + 1);
  const [name, length] = new Uint32Array(memory.buffer, result, 2);
  return new TextDecoder().decode(new Uint8Array(memory.buffer, name, length));
}
