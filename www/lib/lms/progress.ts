// What the LMS keeps in `suspend_data`: test answers, and nothing that a student wrote or pasted.

import * as v from "valibot";
import type { Answer } from "../api";
import { packJson, unpackJson } from "../packed-json";
import type { Sitting, TestForm } from "../profile";

export interface Progress {
  /** Counts the changes, so that of two copies the later one is known. */
  revision: number;
  sitting?: Sitting;
  /** The last test that was finished in this activity. */
  result?: {
    form: TestForm;
    answers: Answer[];
    at: number;
    size: number;
    low: number;
    high: number;
  };
}

/** An LMS keeps it for years: a new layout gets a new prefix, and this one must still open. */
const PREFIX = "yomeru1.";
const MAX_UNPACKED_CHARACTERS = 200_000;
const RESULTS = ["correct", "wrong", "unknown"] as const;

// Answers are kept by word, not by item number, so that they outlive any change to the items.
const toColumns = (answers: Answer[]) => ({
  words: answers.map(({ word }) => word),
  results: answers.map(({ result }) => RESULTS.indexOf(result)).join(""),
});

const answers = v.pipe(
  v.object({ words: v.array(v.string()), results: v.pipe(v.string(), v.regex(/^[012]*$/)) }),
  v.check(({ words, results }) => words.length === results.length),
  v.transform(({ words, results }) =>
    words.map((word, index) => ({ word, result: RESULTS[Number(results[index])]! })),
  ),
);
const form = v.picklist(["quick", "full"]);
const count = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

const PROGRESS = v.object({
  revision: count,
  sitting: v.optional(v.object({ form, seed: count, answers })),
  result: v.optional(v.object({ form, answers, at: count, size: count, low: count, high: count })),
});

export const writeProgress = ({ revision, sitting, result }: Progress): string =>
  PREFIX +
  packJson({
    revision,
    sitting: sitting && { ...sitting, answers: toColumns(sitting.answers) },
    result: result && { ...result, answers: toColumns(result.answers) },
  });

/** `undefined` if it is damaged or from a later release. */
export async function readProgress(written: string): Promise<Progress | undefined> {
  if (!written) return { revision: 0 };
  if (!written.startsWith(PREFIX)) return undefined;
  return unpackJson(written.slice(PREFIX.length), MAX_UNPACKED_CHARACTERS)
    .then((stored) => v.parse(PROGRESS, stored))
    .catch(() => undefined);
}
