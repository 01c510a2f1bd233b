import type { Learner } from "../api";
import type { Profile } from "./profile";
import type { TestResult } from "./records";

/** The test results with their ids, oldest first. */
export const history = (profile: Profile): [id: string, result: TestResult][] =>
  [...profile.table("results")].sort(([, a], [, b]) => a.at - b.at);

/**
 * Adds what the learner has said about single words to a test result. Marks made while reading
 * refine the estimate; studied and listed words fix only themselves. A mark wins over a list.
 */
export function withOwnWords(base: Learner, profile: Profile): Learner {
  const marked = profile.table("marks");
  const listed = [...profile.table("lists").values()].flatMap((list) =>
    list.active ? list.words : [],
  );
  const unmarked = (words: readonly string[] = []) => words.filter((word) => !marked.has(word));
  const known = unmarked([...(base.known ?? []), ...listed]);
  const unknown = unmarked(base.unknown);
  const marks = (base.marks ?? []).filter(({ word }) => !marked.has(word));
  for (const [word, mark] of marked) {
    if (mark.studied) (mark.known ? known : unknown).push(word);
    else marks.push({ word, known: mark.known });
  }
  return { ...base, known, unknown, marks };
}
