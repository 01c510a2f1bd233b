// Numbers as people type them.

import { test } from "../../messages/test";

export const BAND_COUNT = 20;
const MAX_SIZE = 25_000;

/** Full-width, Arabic, Persian and Devanagari digits as plain ones. */
const plainDigits = (typed: string) =>
  typed
    .normalize("NFKC")
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => `${digit.charCodeAt(0) % 16}`)
    .replace(/[\u0966-\u096f]/g, (digit) => `${digit.charCodeAt(0) - 0x966}`)
    .trim();

/** Takes "4000", "4,000", "4.000" and "4 000", but does not guess at "4.5". */
export function parseSize(typed: string): number {
  const digits = plainDigits(typed).replace(/^(\d{1,2})[,.'’٬ ](\d{3})$/, "$1$2");
  if (!/^\d+$/.test(digits) || Number(digits) > MAX_SIZE) throw new Error(test.sizeError);
  return Number(digits);
}

/** A row or a column of scores, as pasted from a spreadsheet or a message. An empty cell keeps its place. */
export const splitScores = (pasted: string): string[] =>
  plainDigits(pasted).split(/ *(?:[,;、\t]|\r?\n) *| +/);

export const parseScores = (typed: readonly string[]): number[] =>
  typed.map((score, index) => {
    const digit = /^([0-5])(?:\/5)?$/.exec(plainDigits(score));
    if (!digit) throw new Error(test.scoreError(index + 1));
    return Number(digit[1]);
  });
