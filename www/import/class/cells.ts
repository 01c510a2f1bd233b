/** What one cell of a class list says, as teachers, spreadsheets and course systems write it. */

import { columnKey } from "../../lib/table";
import { classFile as messages } from "../../messages/teacher";
import { parseSize } from "../../ui/test/typed";

/** A SCORM package reports size / 200, so a full score stands for this size. */
const SIZE_AT_FULL_SCORE = 20_000;
/** Anything less is far more likely a mark, or "4.000" that a spreadsheet has read as 4. */
export const LEAST_SIZE = 100;

const NO_RESULT = /^(|na|n|ex|excused|abs|absent|missing|none|null|nan|notattempted)$/;
const NOT_A_LEARNER =
  /^((class|overall|grand|group)?(totals?|average|avg|mean|median)|maximum|minimum|studenttest|teststudent|summe|gesamt|mittelwert|durchschnitt|moyenne|promedio|media|média|итого|среднее|合計|平均|总计|합계|평균)$/;

/** Empty, or one of the ways to say that the test was not taken, such as "-" and "EX". */
export const hasNoResult = (cell: string): boolean => NO_RESULT.test(columnKey(cell));

/** A row of totals, or the student that Canvas makes for a teacher to try things as. */
export const isNotALearner = (name: string, followsAnother: boolean): boolean =>
  NOT_A_LEARNER.test(columnKey(name)) ||
  // These are also people's names.
  (followsAnother && /^(max|min|sum)$/.test(columnKey(name)));

export const isNumber = (cell: string): boolean =>
  /^-?\p{Nd}[\p{Nd}.,'’٬\s]*(%|\/\s*\d+|words|(word )?families)?$/iu.test(cell.normalize("NFKC"));

/** Takes a size that a formula or a number format has given decimals: "4200.5", "4.200,00". */
export function sizeIn(cell: string): number {
  const written = cell.normalize("NFKC").replace(/\s*(words|(word )?families)$/i, "");
  const [, whole = written, decimals = ""] =
    /^(\d{3,}|\d{1,2}\D\d{3})[.,](\d+)$/.exec(written) ?? [];
  try {
    const size = parseSize(whole);
    // In "100,000" the last three digits are not decimals.
    const isThousands = decimals.length === 3 && whole.length !== 4;
    if (!isThousands && (size >= LEAST_SIZE || size === 0))
      return size + Math.round(Number(`0.${decimals}`));
  } catch {
    // Reported below, with the cell.
  }
  throw new Error(messages.badSize(cell));
}

/** A grade as "21.15", "21,15", "21.15 %" or "21.15/100". */
export function gradeIn(cell: string): { points: number; outOf?: number } | undefined {
  const found = /^(\d+(?:[.,]\d+)?)\s*(?:(%)|\/\s*(\d+))?$/.exec(cell.normalize("NFKC"));
  if (!found) return undefined;
  const outOf = found[2] ? 100 : found[3] ? Number(found[3]) : undefined;
  return { points: Number(found[1]!.replace(",", ".")), outOf };
}

export function sizeOfGrade(cell: string, outOf: number): number {
  const grade = gradeIn(cell);
  const share = grade ? grade.points / (grade.outOf ?? outOf) : NaN;
  if (!(share <= 1)) throw new Error(messages.badGrade(cell, outOf));
  return Math.round(share * SIZE_AT_FULL_SCORE);
}

export function bandScoreIn(cell: string): number | undefined {
  const { points = NaN, outOf = 5 } = gradeIn(cell) ?? {};
  return Number.isInteger(points) && points <= 5 && outOf === 5 ? points : undefined;
}
