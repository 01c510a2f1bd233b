/** Finds the headings of a class list, and the columns that say who each learner is. */

import { columnKey, findHeader, isBlank } from "../../lib/table";
import { isNumber } from "./cells";
import { looksLikeCode } from "./codes";

const list = (names: string) => names.split(" ");

export const SIZE_HEADING =
  /^(estimated)?(vocab(ulary)?(size)?|size|words(known)?|knownwords|(word)?families|vst|wortschatz|vocabulario|vocabulaire|語彙数|語彙サイズ|词汇量|어휘량)(words|(word)?families)?$|vocab(ulary)?size/;
export const CODE_HEADING = /^(your|my|profile|yomeru|test)*(code|código|codigo|コード)$/;
/** Columns of numbers that are never results. */
export const ID_HEADING =
  /^(sis|user|student|learner|login|integration)*(id|idnumber|number|no|nr)$|^(username|e?mail(address)?|lastdownloaded.*|timestamp|section|phone|学籍番号)$/;

const HEADINGS = {
  first: list("firstname firstnames givenname forename first vorname prénom 名 имя"),
  last: list(
    "lastname surname familyname last nachname apellido apellidos nomdefamille cognome sobrenome 姓 фамилия",
  ),
  name: [
    /^(whatis)?(your)?(student|learner|pupil)?s?(full)?names?$/,
    /^(students?|learners?|pupils?|nameof(the)?student)$/,
    ...list("nombre nom nome alumno estudiante élève schüler 氏名 名前 姓名 이름 фио الاسم"),
  ],
  id: [/^(sis|user|student|learner)*(id|idnumber|number)$/, /^(e?mail(address)?|username)$/],
  size: [SIZE_HEADING],
  code: [CODE_HEADING],
};

export interface Headings {
  /** The index of their row, or -1. */
  row: number;
  labels: string[];
  /** The columns that together make a name. */
  names: number[];
  id?: number;
  /** Whether any of them is one that we know. */
  isKnown: boolean;
}

const filledCount = (cells: readonly string[]) => cells.filter(Boolean).length;
const isResult = (cell: string) => isNumber(cell) || looksLikeCode(cell);

export function findHeadings(rows: readonly string[][]): Headings {
  // A title such as "Vocabulary" stands alone in its row, and a heading does not.
  const isWide = rows.some((cells) => filledCount(cells) > 1);
  const tableRows = rows.map((cells) => (isWide && filledCount(cells) < 2 ? [] : cells));
  const known = findHeader(
    tableRows.map((cells) => (cells.some(looksLikeCode) ? [] : cells)),
    HEADINGS,
  );
  const firstResult = tableRows.findIndex((cells) => cells.some(isResult));
  const row =
    known?.row ?? tableRows.slice(0, Math.max(0, firstResult)).findLastIndex((it) => !isBlank(it));
  const labels = rows[row] ?? [];

  const { first, last, name, id } = known?.columns ?? {};
  // "Name" beside "Surname" is a first name.
  const parts = [first ?? name, last ?? (first === undefined ? undefined : name)];
  const names = parts.filter((column) => column !== undefined);
  if (names.length === 0) names.push(...columnOfWords(tableRows.slice(row + 1), labels));
  if (names.length === 0 && id !== undefined) names.push(id);
  return { row, labels, names, id, isKnown: !!known };
}

/** The first column that mostly holds words, different in each row, if there is one. */
function columnOfWords(rows: readonly string[][], labels: readonly string[]): number[] {
  const filled = rows.filter((cells) => !isBlank(cells));
  const column = (filled[0] ?? []).findIndex((_, at) => {
    const cells = filled.map((row) => row[at] ?? "");
    const words = new Set(cells.filter((cell) => /\p{L}/u.test(cell) && !isResult(cell)));
    return words.size > filled.length / 2 && !CODE_HEADING.test(columnKey(labels[at] ?? ""));
  });
  return column < 0 ? [] : [column];
}
