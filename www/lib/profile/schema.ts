import * as v from "valibot";
import type { Records, Settings } from "./records";

const text = v.string();
const between = (min: number, max: number) => v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const offset = v.pipe(between(0, Number.MAX_SAFE_INTEGER), v.integer());
/** The latest time that a `Date` can hold. */
const time = between(0, 8.64e15);
const size = between(0, 25_000);
const language = v.pipe(text, v.regex(/^[a-z]{2,3}$/));
const answers = v.array(
  v.object({ word: text, result: v.picklist(["correct", "wrong", "unknown"]) }),
);

const learner = v.pipe(
  v.object({
    answers: v.optional(v.pipe(answers, v.nonEmpty())),
    bandScores: v.optional(v.pipe(v.array(between(0, 5)), v.length(20))),
    vocabularySize: v.optional(size),
    sizeRange: v.optional(v.pipe(v.array(size), v.length(2))),
    curve: v.optional(v.array(v.number())),
    l1: v.optional(language),
    known: v.optional(v.array(text)),
    unknown: v.optional(v.array(text)),
    marks: v.optional(v.array(v.object({ word: text, known: v.boolean() }))),
  }),
  v.check(
    ({ answers, bandScores, vocabularySize }) =>
      [answers, bandScores, vocabularySize].filter((basis) => basis !== undefined).length === 1,
  ),
);

const textDetails = {
  title: text,
  chapters: v.optional(v.array(v.object({ title: text, start: offset }))),
  credit: v.optional(text),
};

/** A schema for each field, so that the compiler notices a table or a setting that has none. */
type Schemas<T> = { [K in keyof T]: v.GenericSchema<T[K]> };

const SETTINGS: Schemas<Settings> = {
  l1: language,
  theme: v.picklist(["auto", "light", "dark"]),
  textSize: between(0.5, 3),
  threshold: between(0.01, 1),
  model: v.picklist(["calibrated", "band-share", "cutoff"]),
  glosses: v.boolean(),
  shelfStarted: v.boolean(),
  sitting: v.object({
    form: v.picklist(["quick", "full"]),
    seed: v.pipe(offset, v.maxValue(2 ** 32 - 1)),
    answers,
  }),
  ownItems: v.pipe(
    v.array(
      v.object({
        band: between(1, 25),
        word: text,
        sentence: text,
        answer: text,
        distractors: v.pipe(v.array(text), v.length(3)),
      }),
    ),
    v.nonEmpty(),
  ),
  reading: v.object({ ...textDetails, shelfId: v.optional(text) }),
};

const RECORDS: Schemas<Omit<Records, "settings">> = {
  results: v.object({
    at: time,
    source: v.picklist(["quick", "full", "scores", "size", "code"]),
    learner,
    size,
    low: size,
    high: size,
  }),
  seen: time,
  marks: v.object({ known: v.boolean(), studied: v.optional(v.boolean()) }),
  lists: v.object({ name: text, words: v.array(text), active: v.boolean(), at: time }),
  savedWords: v.object({
    sentence: text,
    start: offset,
    end: offset,
    source: v.optional(text),
    at: time,
  }),
  shelf: v.object({ ...textDetails, length: offset, at: time }),
  positions: offset,
  classMembers: v.object({ name: text, learner, size, example: v.optional(v.boolean()) }),
  lessonTexts: v.object({
    ...textDetails,
    length: offset,
    at: time,
    revision: text,
    assigned: v.boolean(),
    edited: v.optional(v.boolean()),
    meanings: v.optional(v.record(text, text)),
    example: v.optional(v.boolean()),
  }),
  lessons: v.object({
    title: text,
    form: v.picklist(["quick", "full"]),
    threshold: SETTINGS.threshold,
    l1: v.optional(language),
    items: v.optional(SETTINGS.ownItems),
    site: v.optional(text),
  }),
  texts: text,
};

/** Whether a value is what this release keeps under that table and key. */
export function isValidRecord(table: string, key: string, value: unknown): boolean {
  const [schemas, name]: [Record<string, v.GenericSchema>, string] =
    table === "settings" ? [SETTINGS, key] : [RECORDS, table];
  return Object.hasOwn(schemas, name) && v.is(schemas[name]!, value);
}
