/** Reads each row of a class list. A row that cannot be used is named, and the others still load. */

import type { Learner, Yomeru } from "../../lib/api";
import { messageOf } from "../../lib/errors";
import { columnKey } from "../../lib/table";
import { classFile as messages } from "../../messages/teacher";
import { BAND_COUNT } from "../../ui/test/typed";
import { asTitle } from "../blocks";
import { bandScoreIn, hasNoResult, isNotALearner, isNumber, sizeIn, sizeOfGrade } from "./cells";
import { readCode } from "./codes";
import type { Column } from "./columns";
import type { Headings } from "./headings";

/** One way to read a class list. */
export interface ResultSource {
  label: string;
  /** Each row uses the first of these that it has filled in. */
  columns: Column[];
  rows: { number: number; cells: string[] }[];
  headings: Headings;
}

export interface ListedLearner {
  /** Different for each learner of the list, or empty. */
  name: string;
  learner: Learner;
  /** The estimate, and what the cell said. */
  size: number;
  written: string;
}

export interface ClassList {
  learners: ListedLearner[];
  /** Rows that were left out and need mending, each as a sentence. */
  problems: string[];
  /** What else the teacher should know about single rows. */
  notes: string[];
  /** The names of those who have not taken the test. */
  withoutResult: string[];
}

export async function readLearners(source: ResultSource, yomeru: Yomeru): Promise<ClassList> {
  const rows = await Promise.all(source.rows.map((row) => readRow(row, source, yomeru)));
  const list: ClassList = { learners: [], problems: [], notes: [], withoutResult: [] };
  const firstRows = new Map<string, number>();
  const namesakes = new Map<string, number>();
  let isSummary = false;
  for (const { number, name, id, result, problem } of rows) {
    const about = (sentence: string) => messages.row(number, name, sentence);
    const key = name.normalize("NFKC").toLowerCase();
    const whole = JSON.stringify([key, id, result?.learner]);
    isSummary = isNotALearner(name, isSummary) && !result?.isCode;
    if (isSummary) list.notes.push(about(messages.notALearner));
    else if (problem) list.problems.push(about(problem));
    else if (!result) list.withoutResult.push(name || messages.rowName(number));
    // Two learners without names may well have the same size, but hardly the same code.
    else if (firstRows.has(whole) && (name || result.isCode))
      list.notes.push(about(messages.repeated(firstRows.get(whole)!)));
    else {
      const count = name ? (namesakes.get(key) ?? 0) + 1 : 1;
      const ownName = count > 1 ? `${name} (${count})` : name;
      if (count > 1) list.notes.push(about(messages.sameName(ownName)));
      firstRows.set(whole, number);
      namesakes.set(key, count);
      const { learner, size, written } = result;
      list.learners.push({ name: ownName, learner, size, written });
    }
  }
  return list;
}

async function readRow(
  { number, cells }: ResultSource["rows"][number],
  { columns, headings: { names, id, labels, isKnown } }: ResultSource,
  yomeru: Yomeru,
) {
  const name = asTitle(names.map((index) => cells[index] ?? "").join(" "))
    .normalize()
    // Our own export puts this mark before a name that looks like a formula.
    .replace(/^'(?=[=+\-@])/, "");
  const row = { number, name, id: cells[id ?? -1], result: undefined, problem: undefined };
  const cellsOf = ({ kind, index }: Column) =>
    cells.slice(index, index + (kind === "bands" ? BAND_COUNT : 1));
  const column = columns.find((it) => !cellsOf(it).every(hasNoResult));
  const written = column ? cellsOf(column).join(" ") : "";
  try {
    const isCode = column?.kind === "code";
    if (isKnown && cells.slice(labels.length).some(Boolean)) throw new Error(messages.extraCells);
    if (!column) return row;
    // It is more likely a total than a learner.
    if (!name && names.length > 0 && !isCode) throw new Error(messages.noName);
    const { learner, rest } = isCode
      ? await readCode(written, yomeru)
      : { learner: learnerIn(cellsOf(column), column), rest: "" };
    // Teachers and course systems give a zero for missing work.
    if (learner.vocabularySize === 0 && !isCode) return row;
    const { size } = await yomeru.estimateVocabulary(learner);
    return { ...row, name: name || nameIn(rest), result: { learner, size, written, isCode } };
  } catch (error) {
    return { ...row, name: name || asTitle(written), problem: messageOf(error) };
  }
}

function learnerIn(cells: string[], { kind, outOf }: Column): Learner {
  if (kind === "size") return { vocabularySize: sizeIn(cells[0]!) };
  if (kind === "grade") return { vocabularySize: sizeOfGrade(cells[0]!, outOf) };
  const bandScores = Array.from({ length: BAND_COUNT }, (_, index) => {
    const score = bandScoreIn(cells[index] ?? "");
    if (score === undefined) throw new Error(messages.badScore(index + 1, cells[index] ?? ""));
    return score;
  });
  return { bandScores };
}

/** The name in what stands around a code, without list numbers, dates and separators. */
function nameIn(rest: string): string {
  const cells = rest.split("\t").filter((cell) => columnKey(cell));
  const words = cells.filter((cell) => /\p{L}/u.test(cell) && !isNumber(cell));
  return asTitle((words.length > 0 ? words : cells).join(" "))
    .normalize()
    .replace(/^\d{1,3}[.)]\s+(?=\S)|[(（]\s*[)）]|\[\s*\]|"\s*"/g, "")
    .replace(/^[\s,;:|*•–—、：-]+|[\s,;:|=–—、：-]+$/g, "")
    .replace(/^"(.*)"$/, "$1");
}
