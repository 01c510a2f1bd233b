// wasm-bindgen trusts the types of strings and numbers, so they are checked before they cross.
// Call these inside an `async` method, so that a bad argument rejects and does not throw.

import { YomeruError } from "../errors";

/** The longest text, in UTF-16 units. */
export const MAX_CHARACTERS = 16_000_000;

function refuse(name: string, expected: string, found: unknown): never {
  const kind = found === null ? "null" : typeof found;
  throw new YomeruError("bad-argument", `${name} must be ${expected}, found ${kind}`);
}

export function checkText(name: string, value: unknown): string {
  if (typeof value !== "string") refuse(name, "a string", value);
  if (value.length > MAX_CHARACTERS) {
    const sizes = `${value.length} characters, and the limit is ${MAX_CHARACTERS}`;
    throw new YomeruError("too-large", `${name} is too large: ${sizes}`);
  }
  return value;
}

export function checkArray(name: string, value: unknown): unknown[] {
  return Array.isArray(value) ? value : refuse(name, "an array", value);
}

export function checkTexts(name: string, value: unknown): string[] {
  return Array.from(checkArray(name, value), (item, index) => checkText(`${name}[${index}]`, item));
}

export function checkNumber(name: string, value: unknown): number {
  return typeof value === "number" ? value : refuse(name, "a number", value);
}

export function checkNumbers(name: string, value: unknown): Float64Array {
  if (value instanceof Float64Array) return value;
  if (Array.isArray(value)) {
    const numbers = new Float64Array(value.length);
    for (let index = 0; index < value.length; index++) {
      const item: unknown = value[index];
      numbers[index] =
        typeof item === "number" ? item : refuse(`${name}[${index}]`, "a number", item);
    }
    return numbers;
  }
  if (ArrayBuffer.isView(value) && typeof (value as Uint8Array)[0] !== "bigint") {
    return new Float64Array(value as Uint8Array);
  }
  return refuse(name, "an array or typed array of numbers", value);
}
