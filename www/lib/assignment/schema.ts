import * as v from "valibot";
import type { Assignment } from "../../app/options";
import { LIMITS } from "../../import/limits";
import { hosts } from "../../messages/hosts";
import { AssignmentError } from "./error";

/** Links and files live for years: raise this only with code that still reads every earlier one. */
const VERSION = 1;

export const ASSIGNMENT_LIMITS = {
  texts: 200,
  /** Of all the texts together. */
  characters: LIMITS.textCharacters,
  titleCharacters: 300,
  items: LIMITS.testItems,
} as const;

const upTo = (length: number) => v.pipe(v.string(), v.maxLength(length));
const title = upTo(ASSIGNMENT_LIMITS.titleCharacters);
// Two more than a cell holds, for the brackets round the word.
const cell = v.pipe(upTo(LIMITS.itemCellCharacters + 2), v.nonEmpty());

const text = v.object({
  title,
  text: v.pipe(v.string(), v.regex(/\S/, hosts.assignment.emptyText)),
  credit: v.optional(upTo(2000)),
  chapters: v.optional(
    v.array(v.object({ title: v.string(), start: v.pipe(v.number(), v.integer(), v.minValue(0)) })),
  ),
});

const item = v.object({
  band: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(25)),
  word: cell,
  sentence: cell,
  answer: cell,
  distractors: v.pipe(v.array(cell), v.length(3)),
});

const ASSIGNMENT = v.object({
  title: v.optional(title),
  texts: v.optional(v.pipe(v.array(text), v.maxLength(ASSIGNMENT_LIMITS.texts))),
  form: v.optional(v.picklist(["quick", "full"])),
  items: v.optional(v.pipe(v.array(item), v.maxLength(ASSIGNMENT_LIMITS.items))),
  threshold: v.optional(v.pipe(v.number(), v.minValue(0.01), v.maxValue(1))),
  l1: v.optional(v.pipe(v.string(), v.regex(/^[a-z]{2,3}$/))),
});

/**
 * A copy with the known fields only, so that nothing else of the teacher's travels with it.
 * @throws {AssignmentError} that names the wrong field.
 */
export function checkAssignment(value: unknown): Assignment {
  const { success, output, issues } = v.safeParse(ASSIGNMENT, value, { abortEarly: true });
  if (!success) {
    const place = v.getDotPath(issues[0]) ?? "assignment";
    const cause = issues[0].message.slice(0, 200);
    throw new AssignmentError("invalid", hosts.assignment.wrong(place, cause));
  }
  const length = (output.texts ?? []).reduce((sum, { text }) => sum + text.length, 0);
  if (length > ASSIGNMENT_LIMITS.characters) {
    const message = hosts.assignment.tooMuchText(ASSIGNMENT_LIMITS.characters);
    throw new AssignmentError("too-long", message);
  }
  return output;
}

/** The form in which an assignment is written into links and files. */
export const toStored = (assignment: Assignment) => ({
  version: VERSION,
  ...checkAssignment(assignment),
});

/** Opens what `toStored` gave. Whatever `read` throws means that the copy is damaged. */
export async function fromStored(read: () => unknown): Promise<Assignment> {
  let cause: unknown;
  try {
    const stored = await read();
    const { version } = v.parse(v.object({ version: v.number() }), stored);
    if (version === VERSION) return checkAssignment(stored);
    if (version > VERSION) cause = "newer";
  } catch (thrown) {
    cause = thrown;
  }
  const problem = cause === "newer" ? "newer" : "damaged";
  throw new AssignmentError(problem, hosts.assignment[problem], { cause });
}
