/** Who is in the class. */

import type { App } from "../../app";
import type { ClassList } from "../../import/class";
import { LIMITS } from "../../import/limits";
import { type Change, type ClassMember, newId } from "../../lib/profile";
import { learners as messages } from "../../messages/teacher";
import { additionOf, changeTexts, removalOf, textsOf } from "./lesson";

export type Member = ClassMember & { id: string };

/** An intermediate class with the usual wide spread. */
const EXAMPLE_SIZES = [3400, 2100, 4600, 2900, 5800, 1600, 3800, 2500, 7200, 3100, 4200, 5100];
const EXAMPLE_TEXTS = 5;

const byName = new Intl.Collator("en", { numeric: true }).compare;

/** By name. */
export const membersOf = (table: ReadonlyMap<string, ClassMember>): Member[] =>
  [...table].map(([id, member]) => ({ ...member, id })).sort((a, b) => byName(a.name, b.name));

export const leaving = ({ id }: Member): Change => ["classMembers", id, undefined];

const keyOf = (name: string) => name.normalize("NFKC").toLowerCase();
const resultOf = ({ learner }: Pick<ClassMember, "learner">) => JSON.stringify(learner);

/**
 * Adds a list to the class, in place of the example. A name that is here already gets the new
 * result. Gives sentences that say what happened.
 */
export function addMembers(app: App, { learners, withoutResult }: ClassList): string[] {
  const everyone = membersOf(app.profile.table("classMembers"));
  const real = everyone.filter(({ example }) => !example);
  const named = new Map(real.map((member) => [keyOf(member.name), member]));
  const results = new Set(real.map(resultOf));
  const taken = new Set([...named.keys(), ...learners.map(({ name }) => keyOf(name))]);
  const changes = everyone.filter(({ example }) => example).map(leaving);
  const updated: string[] = [];
  let [added, unchanged, unnamed] = [0, 0, 0];

  for (const { learner, size, name: given } of learners) {
    const [here, result] = [named.get(keyOf(given)), resultOf({ learner })];
    if (given ? here && resultOf(here) === result : results.has(result)) {
      unchanged++;
      continue;
    }
    let name = given;
    while (!name || (!given && taken.has(keyOf(name)))) name = messages.noName(++unnamed);
    if (here) updated.push(name);
    else added++;
    changes.push(["classMembers", here?.id ?? newId(), { name, learner, size }]);
  }
  if (real.length + added > LIMITS.classLearners)
    throw new Error(messages.full(real.length + added, LIMITS.classLearners));

  const report = [messages.added(added)];
  if (updated.length > 0) report.push(messages.updated(updated));
  if (added + updated.length > 0) void app.changeWithUndo(report.join(" "), changes);
  if (unchanged > 0) report.push(messages.alreadyHere(unchanged));
  if (withoutResult.length > 0) report.push(messages.withoutResult(withoutResult));
  return report;
}

export async function addExample(app: App): Promise<void> {
  const members = EXAMPLE_SIZES.map((size, index): Change => {
    const name = messages.exampleName(index + 1);
    const member = { name, size, learner: { vocabularySize: size }, example: true };
    return ["classMembers", `example-${index}`, member];
  });
  const { starterTexts } = await import("../shelf/starter-texts");
  const texts = textsOf(app).length > 0 ? [] : (await starterTexts()).slice(0, EXAMPLE_TEXTS);
  const { changes } = await additionOf(app, texts, { example: true });
  await app.profile.change([...members, ...changes]);
}

/** An example text that the teacher has changed or assigned stays. */
export function removeExample(app: App): Promise<void> {
  const members = membersOf(app.profile.table("classMembers")).filter(({ example }) => example);
  const texts = textsOf(app).filter(({ example, assigned }) => example && !assigned);
  const changes = [...members.map(leaving), ...texts.flatMap(removalOf)];
  return changeTexts(app, messages.exampleRemoved, changes);
}
